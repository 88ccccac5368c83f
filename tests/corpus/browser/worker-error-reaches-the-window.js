// @hosts chrome firefox
// An error that neither the worker nor its owner cancels goes on to the window.
const source = `
  self.addEventListener('error', () => postMessage('seen inside'));
  setTimeout(() => { throw new Error('deep'); });
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onmessage = ({ data }) => console.log(data);
worker.onerror = (event) => console.log('worker error', event.message.endsWith('Error: deep'), event.error);
addEventListener('error', (event) => console.log('window error', event.error));
