// @hosts node node10
// I/O started in beforeExit revives the loop.
process.once('beforeExit', async () => { await require('fs').promises.stat(__filename); console.log('stat'); process.nextTick(() => console.log('tick')); });
process.on('beforeExit', () => console.log('beforeExit'));
