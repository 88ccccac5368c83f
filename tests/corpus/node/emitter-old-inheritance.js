// @hosts node node10
// An emitter works however it is inherited from.
const EventEmitter = require('events');
function Old() { EventEmitter.call(this); }
require('util').inherits(Old, EventEmitter);
function Lazy() {}
Lazy.prototype = Object.create(EventEmitter.prototype);
for (const emitter of [new Old(), new Lazy(), Object.assign({}, EventEmitter.prototype)]) {
  emitter.once('a', (n) => console.log('heard', n, emitter instanceof EventEmitter));
  console.log(emitter.emit('a', 1), emitter.emit('a', 2));
}
try { new Old().emit('error', 'text'); } catch (error) { console.log(error.code, error.message); }
