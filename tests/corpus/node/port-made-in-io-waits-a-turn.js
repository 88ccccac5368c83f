// @hosts node
// A port that is made during the poll phase is not looked at until the next one.
const old = new MessageChannel();
old.port1.once('message', console.log);
require('fs').stat(__filename, () => {
  const { port1, port2 } = new MessageChannel();
  port1.once('message', console.log);
  port2.postMessage('new port');
  old.port2.postMessage('old port');
  setImmediate(() => { console.log('immediate'); old.port1.once('message', console.log); old.port2.postMessage('old port again'); });
});
