// @hosts chrome firefox
// A worker whose script does not parse fires error.
const worker = new Worker(URL.createObjectURL(new Blob(['postMessage(0); let let'])));
worker.onerror = (event) => {
  event.preventDefault();
  console.log('error');
};
worker.onmessage = () => console.log('message');
