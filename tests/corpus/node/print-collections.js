// @hosts node node10
// Maps, sets, dates, patterns and boxed values.
console.log(new Map([['a', 1], [{ k: 1 }, [2]]]), new Set([1, 'a']), new Map(), new Set());
console.log(new WeakMap(), new WeakSet(), new Date(0), new Date(NaN), /a\/b/gi);
console.log(Object(1), Object('s'), Object(false), Object(Symbol('s')));
console.log({ a: { b: { map: new Map([[1, 2]]), date: new Date(0), f() {}, set: new Set() } } });
console.log(new (class Registry extends Map {})([[1, 2]]), new (class MyMap extends Map {})());
console.log(new Proxy({ a: 1 }, { get() { return undefined; } }));
