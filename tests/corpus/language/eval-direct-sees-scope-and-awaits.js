// @hosts chrome firefox node node10
// Async code made by a direct eval shares the microtask queue, and sees the caller's variables.
function outer(label) {
  eval('var made = 1; (async () => { await null; console.log(label, made, this.name) })()');
  made++;
}
outer.call({ name: 'receiver' }, 'direct');
(0, eval)('Promise.resolve().then(() => console.log("indirect", typeof label)); async function shared() { return 7 }');
shared().then((value) => console.log('shared', value));
console.log(eval('1; var unused = 2; if (true) { 3; }'), eval('4; for (let i = 0; i < 2; i++) i * 5'), eval(6));
let chain = Promise.resolve();
for (let i = 1; i <= 2; i++) chain = chain.then(() => console.log('tick ' + i));
