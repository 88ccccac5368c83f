// @hosts node node10
// Fractions of a delay.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
console.log('start');
setTimeout(() => console.log('20.9'), 20.9);
setTimeout(() => console.log('20.1'), 20.1);
busy(40);
