// @hosts chrome firefox
// Tasks that an idle callback queues run before the next idle callback.
requestIdleCallback(() => {
  console.log('idle 1');
  requestIdleCallback(() => console.log('idle 3'));
  setTimeout(() => console.log('timeout'));
});
requestIdleCallback(() => console.log('idle 2'));
