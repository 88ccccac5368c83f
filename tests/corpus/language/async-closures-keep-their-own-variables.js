// @hosts chrome firefox node
const calls = [];
for (let i = 0; i < 2; i++) {
  const j = i * 10;
  calls.push(async () => i + j, async function () { await 0; return i + j; }, declared);
  async function declared() { return j; }
}
for (let i = 0; calls.push(async () => "test" + i) && i < 1; i++);
const viaArrow = (n) => async () => n;
function viaDefault(n, f = async () => n) { return f; }
function viaArguments() { return async () => arguments[0]; }
class Base { who() { return "base" + this.id; } }
class Derived extends Base {
  field = async () => this.id;
  constructor(id) {
    (async () => super.who())().catch((error) => console.log("too early:", error.name));
    super();
    this.id = id;
  }
  async method() { await 0; return super.who(); }
}
for (const n of [1, 2]) {
  const derived = new Derived(n);
  calls.push(viaArrow(n), viaDefault(n), viaArguments(n), derived.field, () => derived.method());
}
const named = async function self() { return self === named; };
calls.push(named);
(async () => {
  for (const round of [1, 2]) {
    const results = [];
    for (const call of calls) results.push(await call());
    console.log(round, results.join());
  }
})();
