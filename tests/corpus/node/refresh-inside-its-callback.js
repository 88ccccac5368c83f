// @hosts node node10
// A timer that refreshes itself repeats, and a cleared one stays cleared.
let rounds = 0;
const timer = setTimeout(function () { console.log('round', ++rounds, this === timer); if (rounds < 3) this.refresh(); }, 5);
const cleared = setTimeout(() => console.log('cleared'), 5);
clearTimeout(cleared);
cleared.refresh();
