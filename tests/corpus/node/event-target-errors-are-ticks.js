// @hosts node
// What an EventTarget's listener throws is thrown again from a tick.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const target = new EventTarget();
target.addEventListener('a', async () => { throw new Error('async'); });
target.addEventListener('a', () => { throw new Error('sync'); });
target.addEventListener('a', () => console.log('third'));
process.nextTick(() => console.log('tick'));
console.log(target.dispatchEvent(new Event('a')));
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
