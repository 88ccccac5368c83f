// @hosts node
// A module that awaits a tick resumes after all ticks.
process.nextTick(() => console.log('tick 1'));
await new Promise((resolve) => process.nextTick(resolve));
console.log('resumed');
process.nextTick(() => console.log('tick 2'));
await Promise.resolve();
console.log('end');
