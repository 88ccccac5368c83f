// @hosts chrome firefox
// A worker's unhandled rejection fires there, and not on the page.
const source = `
  onunhandledrejection = ({ reason }) => postMessage('inside: ' + reason);
  Promise.reject('boom');
  postMessage('script end');
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onmessage = ({ data }) => console.log(data);
worker.onerror = onunhandledrejection = () => console.log('page');
