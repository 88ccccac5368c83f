// @hosts chrome firefox
// A focused field that a style hides loses the focus at a later rendering.
const input = document.body.appendChild(document.createElement('input'));
input.onblur = () => console.log('blur');
input.focus();
input.style.display = 'none';
console.log('hidden', document.activeElement === input);
requestAnimationFrame(() => console.log('frame', document.activeElement === input));
setTimeout(() => console.log('later', document.activeElement === input), 120);
