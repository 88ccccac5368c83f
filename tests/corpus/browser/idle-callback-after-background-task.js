// @hosts chrome firefox
// An idle callback comes after even background tasks and their chains.
requestIdleCallback(() => console.log('idle'));
scheduler.postTask(() => {
  console.log('background');
  scheduler.postTask(() => console.log('background again'), { priority: 'background' });
}, { priority: 'background' });
