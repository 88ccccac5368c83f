// @hosts chrome firefox
// A worker built from a function's source, which fetches.
async function main() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => postMessage('port');
  port2.postMessage(0);
  queueMicrotask(() => postMessage('microtask'));
  await scheduler.postTask(() => {}, { priority: 'background' });
  postMessage('background');
}
const worker = new Worker(URL.createObjectURL(new Blob([`(${main})()`])));
worker.onmessage = ({ data }) => console.log(data);
