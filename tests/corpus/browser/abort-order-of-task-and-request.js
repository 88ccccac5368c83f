// @hosts chrome firefox
// An abort rejects a posted task and a request in the order in which they react to it.
const controller = new AbortController();
fetch('/a', { signal: controller.signal }).catch(() => console.log('fetch rejected'));
scheduler.postTask(() => {}, { signal: controller.signal }).catch(() => console.log('task rejected'));
controller.signal.onabort = () => queueMicrotask(() => console.log('listener microtask'));
controller.abort();
