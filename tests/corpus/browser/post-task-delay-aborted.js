// @hosts chrome firefox
// Aborting a delayed task rejects it at once.
const controller = new AbortController();
scheduler.postTask(() => console.log('ran'), { delay: 60, signal: controller.signal }).catch((error) => console.log(error.name));
setTimeout(() => {
  controller.abort();
  queueMicrotask(() => console.log('microtask'));
}, 15);
scheduler.postTask(() => {}, { priority: 'soon' }).catch((error) => console.log(error.name));
