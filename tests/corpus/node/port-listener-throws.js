// @hosts node
// After a handled throw, a port's other messages wait a turn.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const { port1, port2 } = new MessageChannel();
port1.on('message', (n) => { console.log('message', n); if (n === 1) throw new Error('first'); port1.close(); });
port2.postMessage(1);
port2.postMessage(2);
setImmediate(() => console.log('immediate'));
