// @hosts chrome firefox
// createEvent and the init methods, and the fields of key and mouse events.
const box = document.body.appendChild(document.createElement('div'));
window.addEventListener('note', (event) => console.log(event.type, event.detail, event.isTrusted));
const plain = document.createEvent('HTMLEvents');
plain.initEvent('note', true, true);
box.dispatchEvent(plain);
const custom = document.createEvent('CustomEvent');
custom.initCustomEvent('note', true, false, 7);
box.dispatchEvent(custom);
box.onkeydown = (event) => console.log(event.key, event.ctrlKey, event.shiftKey, event instanceof UIEvent);
box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true }));
box.onmousemove = (event) => console.log(event.clientX, event.pageY, event.bubbles);
box.dispatchEvent(new MouseEvent('mousemove', { clientX: 3, clientY: 4 }));
