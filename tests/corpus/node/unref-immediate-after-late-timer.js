// @hosts node node10
// An unreferenced immediate set by a timer after the loop has slept.
console.log('start');
setTimeout(() => { console.log('timer'); setImmediate(() => console.log('unref')).unref(); }, 20);
