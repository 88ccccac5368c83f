// @hosts chrome firefox
// A dispatched key event is cancelled at once, and its microtask waits for the script.
const i = document.body.appendChild(document.createElement('input'));
window.addEventListener('keydown', (e) => { if (e.ctrlKey && e.key === 's') { e.preventDefault(); Promise.resolve().then(() => console.log('saved')); } console.log(e.key, e.code, e.keyCode, e.getModifierState('Control')); });
console.log(i.dispatchEvent(new KeyboardEvent('keydown', { key: 's', code: 'KeyS', ctrlKey: true, bubbles: true, cancelable: true })));
console.log(i.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' })));
