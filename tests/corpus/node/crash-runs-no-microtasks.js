// @hosts node node10
// After a crash, the exit listener's promises do not run.
process.on('exit', () => { console.log('exit'); Promise.resolve().then(() => console.log('promise')); });
setTimeout(() => { Promise.resolve().then(() => console.log('earlier promise')); throw new Error('x'); }, 1);
