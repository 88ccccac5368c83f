// @hosts node
// An uncaughtException listener takes a module's rejection.
process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error, origin) => console.log(origin, error));
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('timer'), 30);
await new Promise((_, reject) => setImmediate(reject, 'no'));
