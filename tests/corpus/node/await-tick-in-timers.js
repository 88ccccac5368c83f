// @hosts node node10
// Awaiting a tick inside two timers of one list.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
const tick = () => new Promise((resolve) => process.nextTick(resolve));
for (const n of [1, 2]) setTimeout(async () => { console.log('in', n); await tick(); console.log('tick', n); await null; console.log('out', n); }, 2);
busy(10);
