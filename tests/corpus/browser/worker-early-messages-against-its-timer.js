// @hosts chrome firefox
// Messages sent before a worker starts, against a zero timer of its script.
const source = `
  setTimeout(() => postMessage('timeout'));
  onmessage = ({ data }) => postMessage('message ' + data);
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onmessage = ({ data }) => console.log(data);
worker.postMessage(1);
worker.postMessage(2);
