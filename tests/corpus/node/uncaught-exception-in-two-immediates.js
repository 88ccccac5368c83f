// @hosts node node10
// After two throws in one batch, Node goes straight on to the next batch.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
setImmediate(() => { setImmediate(() => console.log('next batch')); throw new Error('first'); });
setImmediate(() => { setTimeout(() => console.log('timeout'), 0); busy(5); throw new Error('second'); });
