// @hosts chrome firefox
// Bad code in a string timer is an error event when the timer fires.
addEventListener('error', ({ error }) => console.log('error', error.name));
setTimeout('let let', 10);
setTimeout('missing()', 20);
setTimeout(() => console.log('timeout 0'));
