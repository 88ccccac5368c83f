// @hosts chrome firefox
// What a resize observer queues, and what it throws.
onerror = () => console.log('error');
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '10px';
new ResizeObserver(() => {
  setTimeout(() => console.log('timeout'));
  queueMicrotask(() => console.log('microtask'));
  throw new Error('x');
}).observe(box);
new ResizeObserver(() => console.log('second observer')).observe(box);
