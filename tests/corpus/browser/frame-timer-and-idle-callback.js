// @hosts chrome firefox
// The interview puzzle with a timer, a frame and an idle callback at once.
console.log('start');
setTimeout(() => { console.log('t1'); Promise.resolve().then(() => console.log('p in t1')); }, 0);
requestAnimationFrame(() => console.log('raf'));
requestIdleCallback(() => console.log('ric'));
const o = new MutationObserver(() => console.log('mo')); o.observe(document.body, { attributes: true });
new Promise((r) => { console.log('exec'); r(); }).then(() => console.log('p'));
document.body.setAttribute('data-x', Math.random());
queueMicrotask(() => console.log('qm'));
console.log('end');
