// @hosts node
// A port that keeps posting to itself lets the loop turn after 1000 messages.
const { port1, port2 } = new MessageChannel();
let count = 0;
port1.on('message', () => { if (++count < 1500) port2.postMessage(0); else port1.close(); });
port2.postMessage(0);
setImmediate(() => console.log('immediate after', count));
