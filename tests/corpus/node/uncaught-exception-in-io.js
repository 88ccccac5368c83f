// @hosts node node10
// After a handled throw in an I/O callback, its ticks wait for the check phase.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
require('fs').stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('io');
});
