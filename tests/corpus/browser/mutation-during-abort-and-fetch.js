// @hosts chrome firefox
// An abort listener's change, the fetch's rejection and the observer share the microtask queue.
const box = document.createElement('div');
const controller = new AbortController();
new MutationObserver(() => console.log('observer')).observe(box, { childList: true });
controller.signal.addEventListener('abort', () => box.append('aborted'));
fetch('/slow?delay=200', { signal: controller.signal }).catch((error) => console.log(error.name));
setTimeout(() => {
  queueMicrotask(() => console.log('before'));
  controller.abort();
  queueMicrotask(() => console.log('after'));
}, 20);
