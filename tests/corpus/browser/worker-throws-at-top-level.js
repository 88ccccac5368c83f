// @hosts chrome firefox
// A worker whose script throws keeps the handler that it had set.
const source = `
  onmessage = ({ data }) => postMessage(data);
  throw new Error('x');
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onerror = (event) => {
  event.preventDefault();
  console.log('error');
  worker.postMessage('still alive');
};
worker.onmessage = ({ data }) => console.log(data);
