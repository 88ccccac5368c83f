// @hosts node
// addEventListener starts a port in Node.
const { port1, port2 } = new MessageChannel();
port2.postMessage('early');
setTimeout(() => { port1.addEventListener('message', (event) => { console.log(event.data); port2.close(); }); setImmediate(() => console.log('immediate')); }, 10);
port1.addEventListener('close', () => console.log('closed'));
