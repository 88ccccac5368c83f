// @hosts chrome firefox
// A message posted to a port while it handles one comes after a timer set later in that handler.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('message', data);
  if (data === 3) return;
  port2.postMessage(data + 1);
  setTimeout(() => console.log('timeout', data));
};
port2.postMessage(1);
