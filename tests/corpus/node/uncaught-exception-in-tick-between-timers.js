// @hosts node node10
// A tick that throws between two timers leaves the rest for after the second.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('uncaughtException', () => console.log('uncaught'));
setTimeout(() => {
  process.nextTick(() => { throw new Error('x'); });
  process.nextTick(() => console.log('tick 2'));
}, 1);
setTimeout(() => console.log('timer 2'), 1);
setTimeout(() => console.log('timer 3'), 20);
setImmediate(() => console.log('immediate'));
busy(30);
