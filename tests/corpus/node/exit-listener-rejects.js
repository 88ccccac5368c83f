// @hosts node node10
// A rejection in an exit listener.
process.on('exit', () => { console.log('exit'); Promise.reject(new Error('x')); });
