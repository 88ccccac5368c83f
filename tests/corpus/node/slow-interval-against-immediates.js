// @hosts node node10
// An interval that outlasts its period still lets the loop turn.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
let rounds = 0;
const interval = setInterval(() => {
  console.log('round', ++rounds);
  setImmediate(() => console.log('immediate', rounds));
  busy(15);
  if (rounds === 3) clearInterval(interval);
}, 5);
