// @hosts chrome firefox node
// The promise of an async function is like any other: it can be frozen, patched, and resolved with itself.
const own = (async () => { await null; return own; })();
own.catch((error) => console.log(error.name));
const plain = (async () => 1)();
console.log(Object.getPrototypeOf(plain) === Promise.prototype, Reflect.ownKeys(plain).length, Promise.resolve(plain) === plain);
Object.freeze(plain).then((value) => console.log('frozen', value));
function Maker() { try { Promise(() => {}); } catch (error) { console.log(error.name); } }
new Maker();
console.log(Object.keys(globalThis).filter((key) => /twinloop/.test(key)).length);
