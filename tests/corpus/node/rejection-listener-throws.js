// @hosts node node10
// A throw in the unhandledRejection listener is an uncaught exception.
process.on('uncaughtException', (error, origin) => console.log(origin, error));
process.on('unhandledRejection', (reason) => { throw reason + '!'; });
Promise.reject('a');
Promise.reject('b');
setImmediate(() => console.log('immediate'));
