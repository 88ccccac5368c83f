// @hosts chrome firefox
// The page's timers run while a worker is busy.
const source = `onmessage = () => {
  postMessage('working');
  const end = Date.now() + 120;
  while (Date.now() < end);
  postMessage('done');
}`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data === 'working') setTimeout(() => console.log('page timeout'), 30);
};
worker.postMessage(0);
