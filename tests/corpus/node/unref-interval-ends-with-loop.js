// @hosts node node10
// An unreferenced interval runs while another timer waits.
console.log('start');
let rounds = 0;
setInterval(() => console.log('round', ++rounds), 40).unref();
setTimeout(() => console.log('end'), 100);
