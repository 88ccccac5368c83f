// @hosts chrome firefox
// One task reports several rejections, with microtasks after each listener.
addEventListener('unhandledrejection', ({ reason }) => {
  console.log('first listener', reason);
  queueMicrotask(() => console.log('microtask', reason));
  setTimeout(() => console.log('timeout', reason));
});
addEventListener('unhandledrejection', ({ reason }) => console.log('second listener', reason));
Promise.reject('a');
(async () => {
  await null;
  throw 'b';
})();
