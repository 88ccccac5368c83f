// @hosts chrome firefox
// Rendering does not follow every task: all five timers run before the first frame.
for (let n = 1; n <= 5; n++) {
  setTimeout(() => {
    console.log('timeout', n);
    requestAnimationFrame(() => console.log('frame', n));
  });
}
