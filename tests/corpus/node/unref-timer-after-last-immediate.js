// @hosts node node10
// Node 24 looks at the timers once more before it finds the loop dead.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
setImmediate(() => { setTimeout(() => console.log('unref timer'), 1).unref(); busy(5); console.log('immediate'); });
