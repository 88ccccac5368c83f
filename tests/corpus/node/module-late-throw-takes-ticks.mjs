// @hosts node
// A throw after a top-level await takes one microtask more.
await null;
let chain = Promise.resolve();
for (let i = 1; i <= 7; i++) chain = chain.then(() => console.log('step', i));
process.nextTick(() => console.log('tick'));
throw 'module';
