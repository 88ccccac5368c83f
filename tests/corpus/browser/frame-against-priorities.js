// @hosts chrome firefox
// What a frame callback queues runs before the next frame, by priority.
requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('next frame'));
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
  setTimeout(() => console.log('timeout'));
  scheduler.postTask(() => console.log('user-blocking'), { priority: 'user-blocking' });
});
