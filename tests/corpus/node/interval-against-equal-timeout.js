// @hosts node node10
// An interval rejoins its list after the timers that its callback set.
let rounds = 0;
const interval = setInterval((word) => {
  console.log(word, ++rounds);
  if (rounds === 1) setTimeout(() => console.log('timeout'), 20);
  else clearInterval(interval);
}, 20, 'round');
