// @hosts chrome firefox
// An error that the worker cancels never reaches the page.
const source = `
  onerror = () => { postMessage('handled inside'); return true; };
  onmessage = () => { queueMicrotask(() => postMessage('microtask')); throw new Error('x'); };
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onerror = () => console.log('page error');
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage(0);
