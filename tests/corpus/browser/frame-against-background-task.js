// @hosts chrome firefox
// A frame against a timer and tasks of high and low priority.
setTimeout(() => console.log('t'));
scheduler.postTask(() => console.log('ub'), { priority: 'user-blocking' }); scheduler.postTask(() => console.log('bg'), { priority: 'background' });
requestAnimationFrame(() => console.log('raf'));
