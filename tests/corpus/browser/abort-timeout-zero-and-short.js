// @hosts chrome firefox
// A timeout signal against timers with nearly the same delay.
AbortSignal.timeout(0).onabort = () => console.log('signal 0');
setTimeout(() => console.log('timeout 0'));
AbortSignal.timeout(15).onabort = () => console.log('signal 15');
setTimeout(() => console.log('timeout 19'), 19);
