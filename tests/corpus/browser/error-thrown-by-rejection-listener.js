// @hosts chrome firefox
// An unhandledrejection listener that throws raises an error event.
addEventListener('error', ({ error }) => console.log('error', error));
addEventListener('unhandledrejection', ({ reason }) => {
  queueMicrotask(() => console.log('microtask', reason));
  throw reason;
});
Promise.reject('a');
Promise.reject('b');
