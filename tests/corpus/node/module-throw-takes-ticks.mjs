// @hosts node
// A module's throw reaches the process after some microtasks.
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
let chain = Promise.resolve();
for (let i = 1; i <= 7; i++) chain = chain.then(() => console.log('step', i));
process.nextTick(() => console.log('tick'));
throw new Error('module');
