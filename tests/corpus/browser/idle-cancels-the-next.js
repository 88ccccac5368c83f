// @hosts chrome firefox
// An idle callback's microtask can cancel the next one.
requestIdleCallback(() => {
  console.log('first');
  queueMicrotask(() => cancelIdleCallback(second));
});
const second = requestIdleCallback(() => console.log('second'));
requestIdleCallback(() => console.log('third'));
