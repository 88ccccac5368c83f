// @hosts chrome firefox node
// Long lists are merged from runs, or partitioned. A digest stands for all the comparisons.
let seed = 7;
const next = (below) => (seed = (seed * 48271) % 2147483647) % below;
const sound = (a, b) => a.key - b.key;
const digests = [
  [65, () => next(1000), sound],
  [130, () => next(4), (a, b) => (a.key > b.key ? 1 : -1)],
  [150, (i) => ((i >> 4) * 37) % 11, (a, b) => (next(9) ? sound(a, b) : next(3) - 1)],
  [333, (i) => (i % 97) * 3 + next(2), sound],
  [1100, (i) => (i < 1000 ? i >> 8 : next(3)), sound],
].map(([length, key, compare]) => {
  let digest = 0;
  const list = Array.from({ length }, (_, id) => ({ id, key: key(id) }));
  list.sort((a, b) => ((digest = (digest * 31 + a.id * 7 + b.id) % 1000003), compare(a, b)));
  return list.reduce((sum, item) => (sum * 31 + item.id) % 1000003, digest);
});
console.log(digests.join(" "));
