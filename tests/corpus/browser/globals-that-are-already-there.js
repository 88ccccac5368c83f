// @hosts chrome firefox
// A var takes over neither name nor status, and names that only Node has are missing.
console.log(JSON.stringify(name), typeof process, typeof setImmediate, 'requestIdleCallback' in window, 'onclick' in window);
var name = 1;
var status = 200;
console.log(typeof name, typeof status, self === window, String(window), window instanceof EventTarget);
performance.mark('start');
setTimeout(() => console.log(performance.measure('wait', 'start').duration >= 15), 20);
