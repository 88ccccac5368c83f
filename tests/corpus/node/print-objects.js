// @hosts node node10
// Objects break into lines by their width and depth.
console.log({}, { a: 1, 'b-c': 2, 3: 4, $: 5, [Symbol('k')]: 6 });
console.log({ a: { b: { c: { d: 1 } } } }, [[[[1]]]], { a: { b: { c: {} } } });
console.log({ first: 'a'.repeat(30), second: 'b'.repeat(30), third: { inner: [1, 2, { deep: 'c'.repeat(70) }] } });
console.log(Object.create(null), Object.assign(Object.create(null), { a: 1 }), Object.create({ a: 1 }));
console.log({ get a() { return 1; }, set b(v) {}, get c() { return 1; }, set c(v) {} });
console.log([{ status: 'fulfilled', value: 1 }, { status: 'rejected', reason: 'no' }, { status: 'fulfilled', value: [1, 2] }]);
console.log({ text: 'first line of a long text\nsecond line of a long text\nthird line of a rather long text\n' });
