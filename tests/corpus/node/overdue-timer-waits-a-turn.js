// @hosts node node10
// A timer that comes due during another one's callback.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
console.log('start');
setTimeout(() => { console.log('first'); setImmediate(() => console.log('immediate')); busy(30); }, 10);
setTimeout(() => console.log('second'), 25);
