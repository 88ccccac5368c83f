// @hosts node node10
// Setting a timer reads the clock, which lets Node 10 see another one come due.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
console.log('start');
setTimeout(() => {
  console.log('first');
  setImmediate(() => { console.log('immediate 1'); setImmediate(() => console.log('immediate 2')); });
  busy(30);
  setTimeout(() => {}, 5);
}, 10);
setTimeout(() => console.log('second'), 25);
