// @hosts chrome firefox
// A module worker loses the messages that arrive before its top-level await has ended.
const source = `
  await new Promise((resolve) => setTimeout(resolve, 40));
  onmessage = ({ data }) => postMessage(data);
  postMessage(typeof document + ' ' + self.name);
`;
const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
const worker = new Worker(url, { type: 'module', name: 'helper' });
worker.postMessage('early');
worker.onmessage = ({ data }) => {
  console.log(data);
  if (data !== 'late') worker.postMessage('late');
};
