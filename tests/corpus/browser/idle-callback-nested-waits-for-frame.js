// @hosts chrome firefox
// An idle callback asks for a frame and for more idle time.
requestIdleCallback(() => { console.log('idle1'); requestAnimationFrame(() => console.log('raf')); requestIdleCallback(() => console.log('idle2')); });
