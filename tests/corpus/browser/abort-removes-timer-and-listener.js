// @hosts chrome firefox
// One signal clears a timer, removes a listener and rejects a request.
const controller = new AbortController();
const { signal } = controller;
const id = setTimeout(() => console.log('timeout'), 40);
signal.addEventListener('abort', () => clearTimeout(id));
addEventListener('message', ({ data }) => {
  console.log('message', data);
  controller.abort();
  Promise.resolve().then(() => console.log('then'));
}, { signal });
fetch('/a?delay=60', { signal }).catch((error) => console.log(error.name));
postMessage(1, '*');
postMessage(2, '*');
