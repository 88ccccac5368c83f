// @hosts node node10
// util.format returns what the console prints.
const util = require('util');
console.log(util.format('%s:%d', 'a', 1.5, [1], 'b'), util.format({ a: 1 }, 'x'), util.format());
console.log(util.inspect(new Map([[{ a: 1 }, new Set([1])]]), { depth: 0 }), util.inspect([1, [2, [3, [4, [5]]]]], { depth: Infinity }));
console.log(util.inspect(null), util.inspect(() => {}), util.inspect('a\nb'));
