// @hosts node node10
// console.table draws rows of objects, arrays, maps and sets.
console.table([{ a: 1, b: 'x' }, { a: 22, c: { d: 1 } }]);
console.table({ row: [1, 2], other: 'plain' });
console.table(new Map([['k', { a: 1, b: 2, c: 3 }]]));
console.table(new Set([[1, 2, 3, 4]]));
console.table([{ a: 1, b: 2 }], ['b']);
console.table('text');
console.table([]);
