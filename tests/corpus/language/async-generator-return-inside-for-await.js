// @hosts chrome firefox node node10
// return() on a generator that is paused inside for await closes the inner iterator first.
async function* inner() { try { yield 1; yield 2; } finally { console.log('inner closed'); } }
async function* outer() { try { for await (const value of inner()) yield value; } finally { console.log('outer closed'); } }
async function* delegating() { try { yield* inner(); } finally { console.log('delegating closed'); } }
for (const iterator of [outer(), delegating()]) {
  iterator.next().then(({ value }) => console.log('first', value));
  iterator.return('early').then(({ value }) => console.log('returned', value));
}
let chain = Promise.resolve();
for (let i = 1; i <= 18; i++) chain = chain.then(() => console.log('tick ' + i));
