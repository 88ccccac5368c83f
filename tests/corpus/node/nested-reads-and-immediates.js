// @hosts node node10
// Each nested read lets the immediates of its parent run.
const fs = require('fs');
fs.readFile(__filename, () => {
  fs.readFile(__filename, () => { console.log('inner'); setImmediate(() => console.log('immediate 2')); process.nextTick(() => console.log('tick 2')); });
  setImmediate(() => console.log('immediate 1'));
  Promise.resolve().then(() => console.log('promise'));
});
