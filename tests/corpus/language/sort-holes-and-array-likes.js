// @hosts chrome firefox node
const show = (list) => Object.entries(list).map(([key, value]) => `${key}:${value}`).join(" ");
const compare = (a, b) => (console.log(`${a} ${b}`), a - b);
const holes = () => [3, , undefined, 1, , 2];
console.log(show(holes().sort(compare)));
console.log(show(holes().toSorted(compare)));
console.log(show(Array.prototype.sort.call({ 0: 2, 2: 1, 5: 0, length: 4 }, compare)));
console.log(new Uint8Array([3, 1, 2]).toSorted((a, b) => b - a).join());
try {
  Object.freeze([2, 1]).sort((a, b) => a - b);
} catch (error) {
  console.log(error.name);
}
