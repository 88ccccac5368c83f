// @hosts chrome firefox
// Aborting after the headers rejects the read of the body.
(async () => {
  const controller = new AbortController();
  const response = await fetch('/a?delay=5', { signal: controller.signal });
  response.text().catch((error) => console.log('read', error.name));
  controller.abort();
  queueMicrotask(() => console.log('microtask'));
})();
