// @hosts chrome firefox
// A frame goes on after one of its callbacks throws.
addEventListener('error', ({ error }) => console.log('error', error));
requestAnimationFrame(() => {
  queueMicrotask(() => console.log('microtask'));
  throw 'first';
});
requestAnimationFrame(() => console.log('second'));
