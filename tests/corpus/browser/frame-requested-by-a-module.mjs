// @hosts chrome firefox
// A frame has come while the module loaded, so the next one takes a while.
requestAnimationFrame(() => console.log('raf')); setTimeout(() => console.log('t'));
