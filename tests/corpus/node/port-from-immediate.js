// @hosts node
// A message posted in an immediate waits for the timers.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
const { port1, port2 } = new MessageChannel();
port1.onmessage = async () => { await null; console.log('message'); port1.close(); };
setImmediate(() => { port2.postMessage(0); setImmediate(() => console.log('immediate')); setTimeout(() => console.log('timeout')); busy(5); });
