// @hosts node
// events.on keeps the events that its loop has not reached yet.
const { EventEmitter, on } = require('events');
const bus = new EventEmitter();
const controller = new AbortController();
(async () => {
  try {
    for await (const [n] of on(bus, 'n', { signal: controller.signal })) console.log('got', n);
  } catch (error) { console.log(error.name, bus.eventNames()); }
})();
(async () => { for await (const args of on(bus, 'n')) { console.log('once', args); break; } console.log('left'); })();
bus.emit('n', 1, 2);
bus.emit('n', 3);
controller.abort();
let chain = Promise.resolve();
for (let i = 1; i <= 5; i++) chain = chain.then(() => console.log('step', i));
