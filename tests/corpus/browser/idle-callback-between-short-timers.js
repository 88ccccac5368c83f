// @hosts chrome firefox
// Timers that are close together leave no idle period.
requestIdleCallback(() => console.log('idle'));
for (const delay of [0, 1, 2, 60]) setTimeout(() => console.log('timeout', delay), delay);
