// @hosts chrome firefox
// Deep timers are slowed down and messages are not.
const { port1, port2 } = new MessageChannel();
let timers = 0;
let messages = 0;
(function again() {
  if (++timers < 20) setTimeout(again);
  else console.log('timers done');
})();
port1.onmessage = () => (++messages < 40 ? port2.postMessage(0) : console.log('messages done'));
port2.postMessage(0);
