// @hosts chrome firefox
// A parent's height follows its children, and a child's callback cannot reach it in the same frame.
const list = document.body.appendChild(document.createElement('div'));
const add = () => list.appendChild(Object.assign(document.createElement('div'), { style: 'height: 10px' }));
window.addEventListener('error', (event) => console.log(event.message));
const child = add();
const observer = new ResizeObserver((entries) => {
  console.log(entries.map((entry) => entry.contentRect.height).join());
  if (list.children.length === 1) add();
});
observer.observe(list);
observer.observe(child);
setTimeout(() => (child.style.display = 'none'), 100);
