// @hosts chrome firefox
// Between two frames come the observers of the first.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '10px';
requestAnimationFrame(() => {
  console.log('frame 1');
  new IntersectionObserver(() => console.log('intersection')).observe(box);
  new ResizeObserver(() => console.log('resize')).observe(box);
  requestAnimationFrame(() => console.log('frame 2'));
});
