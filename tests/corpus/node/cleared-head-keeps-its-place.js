// @hosts node node10
// A list keeps the place of its cleared head until it is looked at.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
const head = setTimeout(() => {}, 20);
setTimeout(() => console.log('30 ms'), 30);
busy(20);
setTimeout(() => console.log('20 ms, due at 40'), 20);
clearTimeout(head);
busy(30);
