// @hosts chrome firefox
// Lowering a signal's priority moves all of its tasks behind the others.
const controller = new TaskController({ priority: 'user-blocking' });
for (const n of [1, 2]) scheduler.postTask(() => console.log('controlled', n), { signal: controller.signal });
scheduler.postTask(() => console.log('fixed'), { signal: controller.signal, priority: 'user-blocking' });
scheduler.postTask(() => console.log('plain'));
controller.setPriority('background');
