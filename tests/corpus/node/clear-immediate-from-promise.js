// @hosts node node10
// A promise between two immediates can clear the second since Node 11.
setImmediate(() => { console.log('first'); Promise.resolve().then(() => clearImmediate(second)); });
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
