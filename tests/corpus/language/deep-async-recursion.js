// @hosts chrome firefox node node10
// Recursion through async functions, generators and built-ins goes as deep as people take it.
const sum = (n) => (n ? n + sum(n - 1) : 0);
const down = async (n) => (n ? 1 + (await down(n - 1)) : 0);
const viaMap = (n) => (n ? [n].map(() => viaMap(n - 1) + 1)[0] : 0);
console.log(sum(5000), viaMap(1200));
down(1500).then((depth) => console.log(depth));
