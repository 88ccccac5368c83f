// @hosts node node10
// After a handled throw in the main script, what it queued still runs.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
busy(5);
throw new Error('script');
