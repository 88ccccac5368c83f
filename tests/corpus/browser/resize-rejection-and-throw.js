// @hosts chrome firefox
// A resize callback that throws is reported, and the next observer and the intersections go on.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '5px';
window.addEventListener('error', (event) => console.log('error', event.error.message));
new ResizeObserver(() => {
  Promise.resolve().then(() => console.log('microtask'));
  throw new Error('resize');
}).observe(box);
new ResizeObserver(() => console.log('second')).observe(box);
new IntersectionObserver(() => console.log('intersection')).observe(box);
