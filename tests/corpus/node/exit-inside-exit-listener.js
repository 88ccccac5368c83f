// @hosts node node10
// process.exit inside an exit listener ends at once with its own code.
process.on('exit', (code) => { console.log('first', code); process.exit(9); });
process.on('exit', () => console.log('second'));
process.exitCode = 2;
process.exit();
