// @hosts node
// After the first turn, a message goes before what a thrown tick left behind.
process.on('uncaughtException', () => console.log('uncaught'));
const { port1, port2 } = new MessageChannel();
port1.once('message', console.log);
console.log('start');
setTimeout(() => {
  port2.postMessage('message');
  process.nextTick(() => { throw new Error('x'); });
  process.nextTick(() => console.log('tick 2'));
}, 60);
