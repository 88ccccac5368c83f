// @hosts node node10
// In Node 10, a list whose handle went to an unreferenced timer gets no second go after a throw.
process.on('uncaughtException', () => console.log('uncaught'));
console.log('start');
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('unref'), 80).unref();
  process.nextTick(() => console.log('tick'));
  throw new Error('x');
}, 80);
