// @hosts node
// An immediate that is referenced again keeps the loop alive.
const immediate = setImmediate(() => console.log('ran', immediate.hasRef()));
immediate.unref();
process.nextTick(() => immediate.ref());
const timer = setTimeout(() => console.log('timer', timer.hasRef()), 20);
