// @hosts node
// A monitor sees the error, and the process still ends.
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', error.name, error.code, origin, error.message.slice(-45)));
process.on('exit', (code) => { console.log('exit', code); process.exitCode = 5; });
Promise.reject({ a: 1 });
