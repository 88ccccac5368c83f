// @hosts node node10
// Rejections are reported between timers since Node 11.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
let promise;
setTimeout(() => { promise = Promise.reject('early'); }, 1);
setTimeout(() => promise.catch(() => console.log('caught')), 1);
busy(5);
