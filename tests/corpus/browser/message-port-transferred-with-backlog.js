// @hosts chrome firefox
// A transferred port keeps the messages that were waiting for it.
const { port1, port2 } = new MessageChannel();
port1.postMessage('before');
onmessage = ({ ports: [port] }) => {
  console.log('got the port');
  port.onmessage = ({ data }) => console.log(data);
  port1.postMessage('after');
};
postMessage(null, '*', [port2]);
port1.postMessage('between');
