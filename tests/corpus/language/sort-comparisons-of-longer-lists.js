// @hosts chrome firefox node
let seed = 1;
const next = () => (seed = (seed * 16807) % 2147483647);
for (const length of [3, 8, 9, 15, 16, 17, 33, 63]) {
  let hash = 0;
  const sorted = Array.from({ length }, () => next() % 20).toSorted((a, b) => {
    hash = (hash * 31 + a * 20 + b) % 1000003;
    return a - b;
  });
  console.log(length, hash, sorted.sort(() => (next() % 3) - 1).join(""));
}
console.log([1, 2, 3, 4].sort(() => -1).join(), [1, 2, 3, 4].sort((a, b) => a < b).join());
