// @hosts node
// Wide values and keys.
console.log({ ['k'.repeat(75)]: 1 }, ['x'.repeat(72)], ['x'.repeat(73)], { a: 'y'.repeat(67) }, { a: 'y'.repeat(68) });
console.log(Array.from({ length: 10 }, (_, i) => ({ id: i, ok: i % 2 === 0 })), new Set('abcdefghij'), new Int16Array(30));
console.log(Array.from({ length: 101 }, (_, i) => String.fromCharCode(97 + i % 26)));
