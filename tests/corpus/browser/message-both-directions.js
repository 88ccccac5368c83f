// @hosts chrome firefox
// Messages in both directions of one channel.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log('one got', data);
port2.onmessage = ({ data }) => console.log('two got', data);
port1.postMessage('a');
port1.postMessage('b');
port2.postMessage('c');
port2.postMessage('d');
