// @hosts node
// A port whose handler is removed no longer keeps the process alive.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => { console.log(data); port1.onmessage = null; };
port2.postMessage(1);
port2.postMessage(2);
process.on('exit', () => console.log('exit'));
