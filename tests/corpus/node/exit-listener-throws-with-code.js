// @hosts node node10
// A throw in an exit listener after the code was set.
process.exitCode = 4;
process.on('exit', () => { console.log('first'); throw new Error('x'); });
