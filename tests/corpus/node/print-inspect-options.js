// @hosts node node10
// util.inspect takes options and asks an object's own method.
const { inspect } = require('util');
const deep = { b: { c: { d: { e: 1 } } }, a: [1, 2, 3] };
console.log(inspect('text'), inspect(deep, { depth: 0 }), inspect(deep, false, null));
console.log(inspect(deep, { compact: false }));
console.log(inspect(deep, { sorted: true, maxArrayLength: 1, breakLength: Infinity }));
class Money { [inspect.custom](depth) { return '$5 at ' + depth; } }
console.log(new Money(), { price: new Money() }, { [inspect.custom]: () => ({ other: 1 }) });
