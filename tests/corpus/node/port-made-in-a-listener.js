// @hosts node
// A port that is made in another's listener goes before the ports not yet looked at.
const first = new MessageChannel();
const last = new MessageChannel();
last.port1.once('message', console.log);
first.port1.once('message', () => {
  const made = new MessageChannel();
  made.port1.once('message', console.log);
  setImmediate(() => { last.port2.postMessage('last'); made.port2.postMessage('made'); });
});
first.port2.postMessage(0);
