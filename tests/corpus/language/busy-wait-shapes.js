// @hosts chrome firefox node node10
// However a loop watches the clock, it ends, and timers wait for it.
const now = () => new Date().getTime();
setTimeout(() => console.log('timer'), 5);
const start = Date.now();
let turns = 0, current;
while (now() - start < 20) turns++;
do { current = Date.now(); } while (current - start < 40);
for (;;) if (Date.now() - start >= 60) break;
(function wait() { while (true) { const elapsed = new Date() - start; if (elapsed > 80) return; } })();
console.log(turns > 0, current - start >= 40, Date.now() - start > 80);
(async () => { while (Date.now() - start < 100) await null; console.log('microtasks waited'); })();
