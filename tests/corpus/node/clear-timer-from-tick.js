// @hosts node node10
// A tick between two timers can clear the second since Node 11.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setTimeout(() => { console.log('first'); process.nextTick(() => clearTimeout(second)); }, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
busy(5);
