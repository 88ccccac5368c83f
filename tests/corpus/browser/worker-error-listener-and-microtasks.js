// @hosts chrome firefox
// The microtasks of a worker's failed script, against its own error listener and the page's.
const source = `
  onerror = () => { postMessage('listener in the worker'); };
  queueMicrotask(() => postMessage('microtask'));
  throw new Error('x');
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onmessage = ({ data }) => console.log(data);
worker.onerror = (event) => { event.preventDefault(); console.log('listener in the page'); };
