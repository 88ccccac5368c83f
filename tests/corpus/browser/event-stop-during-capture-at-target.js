// @hosts chrome firefox
// Stopping in a capture listener at the target also skips the target's other listeners.
const parent = document.createElement('div');
const child = parent.appendChild(document.createElement('p'));
child.addEventListener('go', () => console.log('plain'));
child.addEventListener('go', (event) => {
  console.log('capture 1');
  if (event.detail) event.stopPropagation();
  child.addEventListener('go', () => console.log('added during capture'), { once: true });
}, true);
child.addEventListener('go', () => console.log('capture 2'), true);
parent.addEventListener('go', () => console.log('parent capture'), true);
child.dispatchEvent(new CustomEvent('go'));
child.dispatchEvent(new CustomEvent('go', { detail: true }));
const bare = new EventTarget();
bare.addEventListener('go', () => console.log('bare plain'));
bare.addEventListener('go', () => console.log('bare capture'), true);
bare.dispatchEvent(new Event('go'));
