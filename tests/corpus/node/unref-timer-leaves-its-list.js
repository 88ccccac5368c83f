// @hosts node node10
// In Node 10 an unreferenced timer gets a callback of its own.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
for (const n of [1, 2, 3]) {
  const timer = setTimeout(() => { console.log('timer', n); process.nextTick(() => console.log('tick', n)); }, 5);
  if (n === 2) timer.unref();
}
setTimeout(() => {}, 30);
busy(10);
