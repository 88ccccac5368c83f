// @hosts chrome firefox
// close() drops the messages that wait, but the microtasks still run.
const source = `onmessage = ({ data }) => {
  close();
  postMessage(data);
  Promise.resolve().then(() => postMessage('microtask'));
}`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage('first');
worker.postMessage('second');
