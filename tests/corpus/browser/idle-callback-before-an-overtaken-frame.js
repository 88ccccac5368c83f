// @hosts chrome firefox
// A second timer runs between the request of a frame and its coming.
setTimeout(() => { console.log('t1'); requestAnimationFrame(() => console.log('raf')); requestIdleCallback(() => console.log('idle')); }, 50);
setTimeout(() => console.log('t2'), 50);
setTimeout(() => console.log('t3'), 100);
