// @hosts node node10
// A tick that throws between two immediates leaves the rest for after the second.
process.on('uncaughtException', () => console.log('uncaught'));
setImmediate(() => {
  process.nextTick(() => { throw new Error('x'); });
  process.nextTick(() => console.log('tick 2'));
});
setImmediate(() => console.log('immediate 2'));
setImmediate(() => console.log('immediate 3'));
