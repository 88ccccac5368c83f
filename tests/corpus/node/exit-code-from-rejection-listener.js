// @hosts node node10
// A listener sets the code and the loop goes on.
process.on('unhandledRejection', (reason) => { console.log('unhandled', reason.message); process.exitCode = 42; });
process.on('exit', (code) => console.log('exit', code));
require('fs').promises.readFile(__filename).then(() => { throw new Error('after read'); });
setTimeout(() => console.log('timer'), 80);
