// @hosts node node10
// Holes are counted, and other keys follow the elements.
console.log([1, , , 4], new Array(5), Object.assign([1], { extra: true }), [undefined, null], []);
console.log(new Uint8Array([1, 2]), new Float64Array(1), new ArrayBuffer(2));
console.log((function () { return arguments; })(1, 'a'));
console.log(new (class List extends Array {})(2).fill(0));
