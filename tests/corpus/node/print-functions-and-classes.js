// @hosts node node10
// Functions show their kind and name, and instances their class.
class Animal { constructor() { this.legs = 4; } }
class Dog extends Animal {}
function named() {}
console.log([named, () => {}, async function load() {}, function* walk() {}]);
console.log([async function* stream() {}, async () => {}, named.bind(null), Math.max]);
console.log([Animal, Dog, class {}], new Dog(), new (class {})());
console.log(Object.assign(named, { a: 1 }));
console.log(Object.create({ [Symbol.toStringTag]: 'Tag' }), Math, (function* () {})());
console.log('function:', (a) => a + 1);
