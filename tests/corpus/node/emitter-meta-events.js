// @hosts node node10
// newListener comes before the listener is added, and removeListener after it is removed.
const EventEmitter = require('events');
const bus = new EventEmitter();
bus.on('removeListener', (name, listener) => console.log('removed', String(name), listener.name));
bus.on('newListener', (name, listener) => console.log('new', String(name), listener.name, bus.listenerCount(name)));
const key = Symbol('key');
bus.once('a', function first() { bus.emit('a'); console.log('first'); });
bus.prependOnceListener('a', function second() { console.log('second'); });
bus.on(key, function third() {});
console.log(bus.eventNames(), bus.listeners('a').map((f) => f.name), bus.rawListeners('a')[0].listener.name);
bus.emit('a');
bus.removeAllListeners();
console.log(bus.eventNames(), bus.getMaxListeners());
