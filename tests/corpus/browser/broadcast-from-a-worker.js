// @hosts chrome firefox
// A worker's broadcast reaches the page.
const channel = new BroadcastChannel('work');
channel.onmessage = ({ data }) => {
  console.log(data);
  if (data === 'hello') channel.postMessage('ping');
};
const source = `
  const channel = new BroadcastChannel('work');
  channel.onmessage = ({ data }) => channel.postMessage(data + ' pong');
  channel.postMessage('hello');
`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
