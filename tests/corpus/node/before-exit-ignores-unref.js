// @hosts node node10
// Work that is unreferenced does not revive the loop.
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds < 3) { setTimeout(() => console.log('timeout'), 20).unref(); setImmediate(() => console.log('immediate')).unref(); }
});
