// @hosts chrome firefox
// Intersection observers are told in a task behind those of the frame's callbacks.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '20px';
onmessage = () => console.log('message');
new IntersectionObserver(() => {
  console.log('intersection');
  queueMicrotask(() => console.log('microtask'));
}).observe(box);
requestAnimationFrame(() => {
  postMessage(0, '*');
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
});
