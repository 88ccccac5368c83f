// @hosts chrome firefox
// A worker that is terminated in the task that made it never gets a word in.
const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(0)'])));
worker.onmessage = () => console.log('message');
worker.terminate();
setTimeout(() => console.log('timeout'), 80);
