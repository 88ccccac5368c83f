// @hosts node
// What a thrown tick leaves behind runs before a message.
process.on('uncaughtException', () => console.log('uncaught'));
const { port1, port2 } = new MessageChannel();
port1.once('message', console.log);
port2.postMessage('message');
process.nextTick(() => { throw new Error('x'); });
process.nextTick(() => console.log('tick 2'));
