// @hosts node node10
// A rejection made by a tick between immediates.
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setImmediate(() => process.nextTick(() => Promise.reject('a')));
setImmediate(() => { console.log('second'); Promise.reject('b'); });
