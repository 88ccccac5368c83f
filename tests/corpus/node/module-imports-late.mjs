// @hosts node
// A module imports after an await.
await new Promise(setImmediate);
const { EventEmitter } = await import('node:events');
const { default: fs } = await import('fs');
process.nextTick(() => console.log('tick'));
console.log(typeof EventEmitter, fs.existsSync(import.meta.dirname));
