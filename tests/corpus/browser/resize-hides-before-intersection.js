// @hosts chrome firefox
// A box that its resize callback hides is never reported as in view.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '5px';
new IntersectionObserver(([entry]) => console.log('intersection', entry.isIntersecting)).observe(box);
const observer = new ResizeObserver(() => {
  observer.disconnect();
  console.log('resize');
  queueMicrotask(() => (box.hidden = true));
});
observer.observe(box);
