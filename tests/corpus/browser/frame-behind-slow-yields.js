// @hosts chrome firefox
// A frame behind a loop that yields.
requestAnimationFrame(async () => {
  requestAnimationFrame(() => console.log('frame'));
  for (let n = 1; n <= 4; n++) {
    await scheduler.yield();
    const end = performance.now() + 40;
    while (performance.now() < end);
    console.log('slice', n);
  }
});
