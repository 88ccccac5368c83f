// @hosts node
// Ports receive in the order of their making, after the thread pool.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
const channels = [new MessageChannel(), new MessageChannel()];
channels.forEach(({ port1, port2 }, i) => {
  port1.once('message', () => console.log('port1 of', i));
  port2.once('message', () => console.log('port2 of', i));
});
for (const { port1, port2 } of channels.reverse()) { port1.postMessage(0); port2.postMessage(0); }
require('fs').stat(__filename, () => console.log('stat'));
busy(20);
