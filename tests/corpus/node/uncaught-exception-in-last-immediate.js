// @hosts node node10
// The ticks of a throwing immediate with none after it wait a turn.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('uncaughtException', () => console.log('uncaught'));
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('next immediate'));
  setTimeout(() => console.log('timeout'), 0);
  busy(5);
  throw new Error('x');
});
