// @hosts node node10
// A catch in the next turn withdraws a report.
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('rejectionHandled', () => console.log('handled'));
const promise = (async () => { throw 1; })();
setImmediate(() => { promise.then(null, () => console.log('caught')); console.log('first'); });
setImmediate(() => console.log('second'));
