// @hosts chrome firefox
// The later messages of a port are queued only after the first has been handled.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('message', data);
  setTimeout(() => console.log('timeout', data));
};
for (const n of [1, 2, 3]) port2.postMessage(n);
