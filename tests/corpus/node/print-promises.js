// @hosts node node10
// A promise shows its state.
const rejected = Promise.reject('no');
rejected.catch(() => {});
console.log(new Promise(() => {}), Promise.resolve(1), rejected, Promise.resolve());
console.log((async () => ({ a: [1] }))(), [Promise.resolve('text')]);
const later = Promise.resolve().then(() => 2);
console.log(later);
setImmediate(() => console.log(later));
