// @hosts node node10
// A once listener that throws is still removed.
const emitter = new (require('events').EventEmitter)();
emitter.once('a', () => { throw new Error('x'); }).on('a', () => console.log('second'));
try { emitter.emit('a'); } catch (error) { console.log('caught', emitter.listenerCount('a')); }
emitter.on('a', () => emitter.on('a', () => console.log('added'))).emit('a');
emitter.removeAllListeners('a');
console.log(emitter.emit('a'), emitter.setMaxListeners(1).getMaxListeners());
