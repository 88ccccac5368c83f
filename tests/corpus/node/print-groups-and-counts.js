// @hosts node node10
// Groups indent every line, and counters are kept by label.
console.group('outer', 1);
console.log('a\nb');
console.group();
console.count();
console.count('x');
console.count();
console.groupEnd();
console.countReset('x');
console.count('x');
console.groupEnd();
console.groupEnd();
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.dir('text');
