// @hosts chrome firefox
// A yield in a frame callback resumes after the frame, ahead of its timers.
requestAnimationFrame(async () => {
  setTimeout(() => console.log('timeout'));
  await scheduler.yield();
  console.log('resumed');
});
requestAnimationFrame(() => console.log('second callback'));
