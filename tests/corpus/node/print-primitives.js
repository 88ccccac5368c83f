// @hosts node node10
// Primitives print bare, but Node 10 quotes strings when the first argument is none.
console.log('a', 1, -0, 1e21, 10n, null, undefined, true, Symbol('s'));
console.log(1, 'a', -0, 10n);
console.log();
console.log(['a', "it's", 'a "b" \'c\'', 'a\nb\t\x01', '\\', -0, 1n, Symbol()]);
