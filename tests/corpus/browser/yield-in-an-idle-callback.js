// @hosts chrome firefox
// A yield in an idle callback resumes at background priority.
requestIdleCallback(async () => {
  scheduler.postTask(() => console.log('user-visible'));
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
  await scheduler.yield();
  console.log('resumed');
});
