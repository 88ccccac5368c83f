// @hosts node node10
// What a rejectionHandled listener queues.
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => { console.log('handled'); process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise')); });
const promise = Promise.reject(1);
setImmediate(() => { promise.catch(() => {}); setImmediate(() => console.log('immediate')); });
