// @hosts node node10
// A cycle is marked where it closes.
const a = { name: 'a' };
a.self = a;
a.list = [a, { a }];
const shared = {};
console.log(a, [shared, shared]);
const map = new Map();
console.log(map.set('me', map));
