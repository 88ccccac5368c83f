// @hosts chrome firefox
// A zero timer set in a slow frame, against the next frame.
requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('next frame'));
  setTimeout(() => console.log('timeout'));
  const end = performance.now() + 45;
  while (performance.now() < end);
});
