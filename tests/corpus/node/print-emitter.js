// @hosts node
// An emitter shows its listeners.
const EventEmitter = require('events');
const emitter = new EventEmitter().on('a', function heard() {});
console.log(emitter, new AbortController());
