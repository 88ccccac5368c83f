// @hosts chrome firefox
// A yield inherits its task's signal, so aborting rejects it.
const controller = new TaskController();
scheduler.postTask(async () => {
  scheduler.postTask(() => controller.abort('stop'), { priority: 'user-blocking' });
  try {
    await scheduler.yield();
    console.log('resumed');
  } catch (reason) {
    console.log('yield rejected', reason);
  }
}, { signal: controller.signal }).catch((reason) => console.log('task rejected', reason));
