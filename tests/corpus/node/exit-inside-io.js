// @hosts node node10
// process.exit inside an I/O callback.
process.on('exit', (code) => process.stdout.write(`exit ${code}\n`));
require('fs').readFile(__filename, () => { setImmediate(() => console.log('no')); process.nextTick(() => process.exit(5)); Promise.resolve().then(() => console.log('no')); });
