// @hosts chrome firefox node
// toString gives each kind of function as it was written, also from eval.
class Box { static async *items(a = 1) { yield a; } async open() { await 0; } get size() { return 1; } }
const shapes = [async (a) => await a, async function named() { for await (const x of []) ; }, Box.items, Box.prototype.open, Box];
for (const shape of shapes) console.log(String(shape));
console.log(String(eval('(async function* fromEval() { yield /* kept */ 1 })')), eval('(class { async m() {} })').toString());
console.log(/native code/.test(Promise.prototype.then), /native code/.test(Promise), /native code/.test(eval));
