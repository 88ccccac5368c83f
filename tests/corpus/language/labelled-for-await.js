// @hosts chrome firefox node node10
// continue and break reach a for await by its label, and each closes only what it leaves.
const source = (label) => ({ [Symbol.asyncIterator]() { let n = 0; return { next: async () => ({ value: ++n, done: n > 3 }), return: async () => (console.log('close', label), {}) }; } });
(async () => {
  const seen = {};
  rows: for await (seen.row of source('rows')) {
    for await (var [cell] of [[1], [2]]) for await (const unused of source('cells')) {
      if (seen.row === 1) continue rows;
      break rows;
    }
  }
  console.log(seen.row, cell);
})();
let chain = Promise.resolve();
for (let i = 1; i <= 14; i++) chain = chain.then(() => console.log('tick ' + i));
