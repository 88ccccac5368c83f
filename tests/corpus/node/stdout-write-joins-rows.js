// @hosts node node10
// process.stdout.write continues a row, and its callback is a tick.
process.stdout.write('a', () => console.log('written'));
Promise.resolve().then(() => console.log('promise'));
process.stdout.write(Buffer.from('b\nc'));
console.log('d');
setImmediate(() => process.stdout.write('no line break'));
