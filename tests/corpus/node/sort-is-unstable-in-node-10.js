// @hosts node node10
// Node 10 partitions a list of over 10 items, so items that tie change places.
for (const length of [10, 11, 40, 1100]) {
  let calls = 0;
  const list = Array.from({ length }, (_, id) => ({ id, key: (id * 7) % 5 }));
  list.sort((a, b) => (calls++, a.key - b.key));
  console.log(`${calls} ${list.slice(0, 40).map((item) => item.id)}`);
}
