// @hosts chrome firefox
// With no task between them, the frame comes before the idle callback.
setTimeout(() => { requestAnimationFrame(() => console.log('raf')); requestIdleCallback(() => console.log('idle')); }, 60);
