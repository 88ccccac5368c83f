// @hosts chrome firefox
// Two ports answer each other while each turn sets a zero timer.
const { port1, port2 } = new MessageChannel();
port1.onmessage = port2.onmessage = ({ data, target }) => {
  console.log('message', data);
  if (data === 4) return;
  target.postMessage(data + 1);
  setTimeout(() => console.log('timeout', data));
};
port2.postMessage(1);
