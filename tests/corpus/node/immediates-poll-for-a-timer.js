// @hosts node node10
// A chain of immediates does not starve a timer.
let done = false;
setTimeout(() => { done = true; console.log('timer'); }, 20);
(function spin() { if (done) console.log('stopped'); else setImmediate(spin); })();
