// @hosts chrome firefox node
const asyncPrototype = Object.getPrototypeOf(async function () {});
function traits(f) {
  let constructs = true;
  try { Reflect.construct(Object, [], f); } catch { constructs = false; }
  console.log([f.name, f.length, Object.getPrototypeOf(f) === asyncPrototype, "prototype" in f, constructs, f].join(" | "));
}
traits(hoisted);
async function hoisted(a, b = 1, c) {}
async function twice() {} function twice(plain) {}
function thrice() {} async function thrice() {} async function thrice(last) {}
[twice, thrice].forEach(traits);
const key = "computed";
Object.values({ a: async () => {}, [key]: async (x) => {}, 0x10: async () => {}, b: async function named() {}, async m() {} }).forEach(traits);
class Fields { f = async () => {}; #p = async function () {}; 1e3 = async () => {}; both() { return [this.f, this.#p, this[1000]]; } }
new Fields().both().forEach(traits);
let assigned, bracketed;
assigned ??= async () => {};
(bracketed) = async function () {};
[assigned, bracketed, eval("(async function evaluated() {})")].forEach(traits);
switch (0) { case 0: var first = inSwitch; default: traits(first); console.log(first === inSwitch); async function inSwitch() {} }
{ traits(inBlock); async function inBlock() {} }
console.log(typeof inBlock);
