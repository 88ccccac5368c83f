// @hosts chrome firefox
// A background task that is raised, against a timer set before the change.
const controller = new TaskController({ priority: 'background' });
scheduler.postTask(() => console.log('raised'), { signal: controller.signal });
setTimeout(() => console.log('timeout'));
controller.setPriority('user-visible');
