// @hosts chrome firefox
// A reply that arrives while the page is busy waits for its task and microtasks.
const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = ({ data }) => postMessage(data + 1)'])));
worker.onmessage = ({ data }) => {
  console.log('reply', data);
  if (data > 1) return;
  worker.postMessage(data);
  const end = Date.now() + 50;
  while (Date.now() < end);
  queueMicrotask(() => console.log('microtask'));
  setTimeout(() => console.log('timeout 20'), 20);
};
worker.postMessage(0);
