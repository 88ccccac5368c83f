// @hosts chrome firefox
// A running task raises the others, and a yield follows its signal.
const controller = new TaskController({ priority: 'background' });
scheduler.postTask(async () => {
  console.log('start');
  scheduler.postTask(() => {
    console.log('raiser');
    controller.setPriority('user-blocking');
  });
  scheduler.postTask(() => console.log('plain'));
  await scheduler.yield();
  console.log('resumed');
}, { signal: controller.signal });
