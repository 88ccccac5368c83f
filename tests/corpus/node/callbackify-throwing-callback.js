// @hosts node node10
// A callbackified callback that throws is an uncaught exception, not a rejection.
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.on('unhandledRejection', () => console.log('rejection'));
require('util').callbackify(async (n) => n)(1, (error, n) => { console.log(error, n); throw new Error('callback'); });
setImmediate(() => console.log('immediate'));
