// @hosts node node10
// A handled throw in an exit listener.
process.on('uncaughtException', () => console.log('uncaught'));
process.on('exit', () => { Promise.resolve().then(() => console.log('promise')); throw new Error('x'); });
