// @hosts node node10
// An error event that nobody hears ends the process.
const emitter = new (require('events'))();
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => { process.nextTick(() => console.log('tick')); emitter.emit('error', new Error('x')); }, 5);
setTimeout(() => console.log('later'), 60);
