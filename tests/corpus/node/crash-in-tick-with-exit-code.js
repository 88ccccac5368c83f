// @hosts node node10
// A crash overrides exitCode.
process.exitCode = 7;
process.on('exit', (code) => console.log('exit', code, process.exitCode));
process.nextTick(() => { throw 'text'; });
process.nextTick(() => console.log('second'));
