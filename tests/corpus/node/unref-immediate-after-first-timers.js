// @hosts node node10
// An unreferenced immediate set by the last timer.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setTimeout(() => { console.log('first'); setImmediate(() => console.log('unref 1')).unref(); }, 1);
busy(5);
