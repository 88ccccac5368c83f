// @hosts node
// events.once also waits on an EventTarget, and can be aborted.
const { EventEmitter, once } = require('events');
const target = new EventTarget();
once(target, 'ping').then(([event]) => console.log(event.type));
const controller = new AbortController();
once(new EventEmitter(), 'a', controller).catch((error) => console.log('aborted', error.cause));
target.dispatchEvent(new Event('ping'));
controller.abort('why');
once(new EventEmitter(), 'a', controller).catch((error) => console.log('already', error.code));
let chain = Promise.resolve();
for (let i = 1; i <= 4; i++) chain = chain.then(() => console.log('step', i));
