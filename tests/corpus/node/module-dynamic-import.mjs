// @hosts node
// import() of a built-in module takes only microtasks.
import 'node:path';
import('node:timers').then((timers) => console.log('timers', timers.setTimeout === setTimeout));
import('node:path').then((path) => console.log('path', path.default.sep));
import('left-pad').catch((error) => console.log(error.code));
process.nextTick(() => console.log('tick'));
let chain = Promise.resolve();
for (let i = 1; i <= 13; i++) chain = chain.then(() => console.log('step', i));
console.log(typeof require, typeof __filename, this);
