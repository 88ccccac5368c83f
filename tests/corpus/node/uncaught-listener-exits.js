// @hosts node node10
// A listener that logs and exits later.
process.once('uncaughtException', (error) => { console.log('uncaught', error.name); setTimeout(() => null.x, 5); });
process.on('exit', (code) => console.log('exit', code));
setImmediate(() => undefinedFunction());
