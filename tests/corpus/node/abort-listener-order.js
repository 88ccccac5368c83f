// @hosts node
// A promise timer's own abort listener takes its turn.
const controller = new AbortController();
controller.signal.onabort = () => Promise.resolve().then(() => console.log('before'));
require('timers/promises').setTimeout(50, 0, controller).catch(() => console.log('rejected'));
controller.signal.addEventListener('abort', () => { throw new Error('listener'); });
process.on('uncaughtException', (error) => console.log(error.message));
controller.abort();
console.log('end');
