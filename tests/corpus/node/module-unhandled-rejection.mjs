// @hosts node
// A rejection in a module's body is fatal once the queues are empty.
process.on('exit', (code) => console.log('exit', code));
Promise.reject(new Error('x'));
process.nextTick(() => console.log('tick'));
await new Promise((resolve) => setTimeout(resolve, 5));
console.log('unreachable');
