// @hosts chrome firefox
// A task posted by one zero timer, against the zero timers that are already due.
for (const priority of ['user-blocking', 'user-visible', 'background']) {
  setTimeout(() => {
    console.log('timeout');
    scheduler.postTask(() => console.log(priority), { priority });
  });
}
