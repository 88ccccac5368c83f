// @hosts node node10
// The timers module exports the global functions.
const timers = require('timers');
console.log(timers.setTimeout === setTimeout, require('process') === process);
timers.clearInterval(timers.setTimeout(() => console.log('no'), 1));
clearTimeout(setImmediate(() => console.log('immediate')));
clearTimeout(null);
