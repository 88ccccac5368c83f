// @hosts node node10
// A warning is emitted from a tick.
process.on('warning', (warning) => console.log(warning.name, warning.code, warning.message));
process.nextTick(() => console.log('tick 1'));
process.emitWarning('careful', { type: 'Mine', code: 'M1' });
setTimeout(() => {}, 2 ** 32);
const emitter = new (require('events'))();
for (let i = 0; i < 12; i++) emitter.on('a', () => {});
console.timeEnd('none');
process.nextTick(() => console.log('tick 2'));
