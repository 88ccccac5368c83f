// @hosts chrome firefox node node10
// throw() and return() pass through yield*, to async and to sync iterators, with or without those methods.
async function* catching() { try { yield 1; } catch (reason) { yield 'caught ' + reason; } }
const bare = { [Symbol.asyncIterator]: () => ({ next: () => ({ value: 'bare', done: false }) }) };
function* sync() { try { yield 1; } catch (reason) { yield 'sync caught ' + reason; } }
async function* over(source) { yield* source; }
[['async', catching, 'throw'], ['bare', () => bare, 'throw'], ['bare', () => bare, 'return'], ['sync', sync, 'throw'], ['sync', sync, 'return'], ['array', () => [1], 'return']].forEach(([label, make, method]) => {
  const iterator = over(make());
  iterator.next();
  iterator[method]('x').then(({ value }) => console.log(label, method, value), (error) => console.log(label, method, error.name));
});
let chain = Promise.resolve();
for (let i = 1; i <= 16; i++) chain = chain.then(() => console.log('tick ' + i));
