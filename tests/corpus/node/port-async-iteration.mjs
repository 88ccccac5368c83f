// @hosts node
// events.on reads a port.
import { on } from 'node:events';
const { port1, port2 } = new MessageChannel();
for (const n of [1, 2, 3]) port2.postMessage(n);
setImmediate(() => console.log('immediate'));
for await (const [n] of on(port1, 'message')) { console.log(n); process.nextTick(() => console.log('tick', n)); if (n === 2) break; }
console.log('left');
