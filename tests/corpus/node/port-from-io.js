// @hosts node
// A message posted in an I/O callback arrives in the same poll phase.
const { port1, port2 } = new MessageChannel();
port1.once('message', () => { console.log('message'); port2.close(); });
port2.once('close', () => console.log('close'));
require('fs').stat(__filename, () => { setImmediate(() => console.log('immediate')); setTimeout(() => console.log('timeout')); port2.postMessage(0); });
