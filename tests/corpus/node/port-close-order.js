// @hosts node
// Each port's close event comes in a close phase, the other one's a turn later.
const { port1, port2 } = new MessageChannel();
port1.on('close', () => { console.log('close 1'); process.nextTick(() => console.log('tick')); setImmediate(() => console.log('immediate 2')); });
port2.on('close', (event) => console.log('close 2', event.type));
port2.on('message', console.log);
port1.postMessage('before');
port1.close(() => console.log('callback'));
port1.postMessage('after');
setImmediate(() => console.log('immediate 1'));
