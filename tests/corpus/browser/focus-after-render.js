// @hosts chrome firefox
// An input can take the focus only once it is in the page and shown.
const input = document.createElement('input');
input.style.display = 'none';
input.addEventListener('focus', () => console.log('focus'));
const attempt = (when) => {
  input.focus();
  console.log(when, document.activeElement === input, input.matches(':focus'));
};
attempt('detached');
document.body.append(input);
queueMicrotask(() => (input.style.display = ''));
attempt('hidden');
Promise.resolve().then(() => attempt('shown'));
