// @hosts chrome firefox
// Listeners tied to a signal are gone before its abort event, and default reasons are DOMExceptions.
const controller = new AbortController();
const target = new EventTarget();
controller.signal.addEventListener('abort', (event) => {
  console.log('abort', event.isTrusted, event.target.reason.name, event.target.reason.code);
  target.dispatchEvent(new Event('go'));
});
target.addEventListener('go', () => console.log('never'), { signal: controller.signal });
controller.signal.addEventListener('abort', () => console.log('tied to itself'), { signal: controller.signal });
const sleep = (ms, signal) => new Promise((resolve, reject) => {
  const timer = setTimeout(resolve, ms);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    reject(signal.reason);
  });
});
sleep(100, AbortSignal.any([controller.signal, AbortSignal.timeout(50)])).catch((error) => console.log('caught', error.name, error instanceof Error));
Promise.resolve().then(() => console.log('promise'));
controller.abort();
console.log(AbortSignal.any([AbortSignal.abort('early')]).reason, String(new DOMException('text', 'NotFoundError')));
console.log(JSON.stringify(controller.signal.reason.message));
