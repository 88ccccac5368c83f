// @hosts node node10
// A listener that handles the next rejection is too late in Node 24.
const first = Promise.reject('first');
const second = Promise.reject('second');
process.on('unhandledRejection', (reason) => { console.log('unhandled', reason); second.catch(() => console.log('caught')); });
process.on('rejectionHandled', (promise) => console.log('handled', promise === first));
