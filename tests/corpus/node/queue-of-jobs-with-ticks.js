// @hosts node node10
// A worker that alternates ticks, promises and immediates.
const jobs = ['a', 'b', 'c'];
function next() {
  const job = jobs.shift();
  if (!job) return setImmediate(() => console.log('idle'));
  console.log('job', job);
  (jobs.length % 2 ? process.nextTick : (f) => Promise.resolve().then(f))(next);
  setImmediate(() => console.log('after', job));
}
setImmediate(next);
setImmediate(() => console.log('other'));
