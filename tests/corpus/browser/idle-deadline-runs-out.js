// @hosts chrome firefox
// A loop on timeRemaining ends, and the rest of the work waits for another idle period.
let rounds = 0;
requestIdleCallback(function work(deadline) {
  while (deadline.timeRemaining() > 0);
  console.log('round', ++rounds, deadline.timeRemaining());
  if (rounds < 2) requestIdleCallback(work);
});
