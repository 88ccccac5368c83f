// @hosts chrome firefox
// Timeouts and intervals draw on one set of ids, and clearing takes any number-like value.
const a = setTimeout(() => console.log('a'), 5);
const b = setInterval(() => console.log('b'), 5);
const c = setTimeout(() => console.log('c', b - a, c - b), 5.9);
clearInterval(String(a));
clearTimeout(b + 0.5);
clearTimeout(undefined);
setTimeout(() => console.log('fraction'), 0.9);
