// @hosts chrome firefox
// When a callback outlasts its period, the next tick is overdue; the one after shows the rhythm.
let ticks = 0;
const id = setInterval(() => {
  console.log('tick', ++ticks);
  if (ticks === 3) clearInterval(id);
  if (ticks > 1) return;
  const end = performance.now() + 110;
  while (performance.now() < end);
  setTimeout(() => console.log('timeout 30 after the slow tick'), 30);
}, 60);
