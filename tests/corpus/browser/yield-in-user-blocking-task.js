// @hosts chrome firefox
// A yield in a user-blocking task resumes ahead of the next one.
scheduler.postTask(async () => {
  await scheduler.yield();
  console.log('resumed');
}, { priority: 'user-blocking' });
scheduler.postTask(() => console.log('second'), { priority: 'user-blocking' });
scheduler.yield().then(() => console.log('script continuation'));
