// @hosts chrome firefox
// An inserted autofocus field takes the focus at the next rendering, before frame callbacks.
const input = document.createElement('input');
input.autofocus = true;
input.onfocus = () => console.log('focus');
document.body.append(input);
queueMicrotask(() => console.log('microtask', document.activeElement === input));
requestAnimationFrame(() => console.log('frame', document.activeElement === input));
