// @hosts chrome firefox
// An idle callback requested in a frame runs after that frame's tasks.
requestAnimationFrame(() => {
  requestIdleCallback(() => {
    console.log('idle');
    requestAnimationFrame(() => console.log('frame from idle'));
  });
  setTimeout(() => console.log('timeout'));
});
