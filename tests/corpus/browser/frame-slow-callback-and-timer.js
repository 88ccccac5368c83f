// @hosts chrome firefox
// A timer that expires during a slow frame, against the next frame.
requestAnimationFrame(() => {
  setTimeout(() => console.log('timeout 5'), 5);
  requestAnimationFrame(() => console.log('next frame'));
  const end = performance.now() + 45;
  while (performance.now() < end);
});
requestAnimationFrame(() => console.log('same frame'));
