// @hosts chrome firefox
// Error listeners run while the failed callback still counts as on the stack.
for (const n of [1, 2]) {
  addEventListener('error', () => {
    console.log('listener', n);
    queueMicrotask(() => console.log('microtask', n));
  });
}
onmessage = () => {
  throw new Error('in a listener');
};
postMessage(0, '*');
