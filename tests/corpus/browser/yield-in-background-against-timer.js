// @hosts chrome firefox
// A background continuation waits for timers and messages.
scheduler.postTask(async () => {
  onmessage = () => console.log('message');
  const resumed = scheduler.yield();
  setTimeout(() => console.log('timeout'));
  postMessage(0, '*');
  await resumed;
  console.log('resumed');
}, { priority: 'background' });
