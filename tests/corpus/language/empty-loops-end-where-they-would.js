// @hosts chrome firefox node node10
// A loop that only counts leaves its counter exactly where it would be.
setTimeout(() => console.log('timer'), 0);
var i, n = 3e7, k = 0;
for (i = 0; i < 5e7; i++) {}
while (n--);
while (k <= 2e7) { k += 7; }
let down = 1e7;
do down -= 3; while (down > 10);
console.log(i, n, k, down);
