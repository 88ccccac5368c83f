// @hosts node node10
// A throw in an exit listener.
process.on('exit', () => { console.log('first'); throw new Error('x'); });
process.on('exit', () => console.log('second'));
