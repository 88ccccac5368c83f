// @hosts node node10
// A handled throw in beforeExit keeps the loop alive.
process.on('uncaughtException', () => console.log('uncaught'));
process.once('beforeExit', () => { process.nextTick(() => console.log('tick')); throw new Error('x'); });
process.on('beforeExit', (code) => console.log('beforeExit', code));
process.exitCode = 2;
