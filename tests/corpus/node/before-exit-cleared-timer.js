// @hosts node node10
// In Node 10 even a cleared timer gives the loop a turn.
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds < 3) clearTimeout(setTimeout(() => {}, 20));
});
