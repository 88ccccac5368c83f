// @hosts node
// import() in a script against ticks and immediates.
setImmediate(() => console.log('immediate'));
import('node:util').then(() => console.log('imported'));
Promise.resolve().then(() => process.nextTick(() => console.log('tick')));
