// @hosts chrome firefox
// The frame that inserting the script asked for is ready by the end of a slow script.
const e = performance.now() + 30; while (performance.now() < e);
setTimeout(() => console.log('t')); requestAnimationFrame(() => console.log('raf'));
