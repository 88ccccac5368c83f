// @hosts chrome firefox
// A zero timer set by the first of many expired timers may get its turn before the rest.
for (let n = 1; n <= 6; n++) {
  setTimeout(() => {
    console.log('expired', n);
    if (n === 1) setTimeout(() => console.log('zero'));
  }, 10);
}
const end = performance.now() + 30;
while (performance.now() < end);
