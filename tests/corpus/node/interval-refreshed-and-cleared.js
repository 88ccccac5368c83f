// @hosts node node10
// refresh postpones an interval.
console.log('start');
let n = 0;
const interval = setInterval(() => { console.log('beat', ++n); if (n === 2) interval.close(); }, 60);
setTimeout(() => interval.refresh(), 40);
setTimeout(() => console.log('80'), 80);
setTimeout(() => console.log('130'), 130);
