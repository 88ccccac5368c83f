// @hosts chrome firefox node node10
// Each kind of function has a constructor, and what it makes joins the same queue.
const kindOf = (sample) => Object.getPrototypeOf(sample).constructor;
const made = new (kindOf(async () => {}))('a', 'b', 'await a; return a + b');
const stream = kindOf(async function* () {})('yield await 1');
made(1, 2).then((sum) => console.log('sum', sum));
Function('Promise.resolve().then(() => console.log("plain"))')();
console.log(made.name, made.length, made.constructor.name, JSON.stringify(String(made)));
console.log(stream.name, stream.constructor.name, made instanceof Function, [...kindOf(function* () {})('yield 1; yield 2')()].join());
try { Function('/*', '*/){'); } catch (error) { console.log(error.name); }
