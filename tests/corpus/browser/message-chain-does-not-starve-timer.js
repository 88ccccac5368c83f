// @hosts chrome firefox
// An endless chain of messages lets a timer and a frame through.
const { port1, port2 } = new MessageChannel();
let waiting = 2;
port1.onmessage = () => (waiting ? port2.postMessage(0) : console.log('chain ends'));
port2.postMessage(0);
requestAnimationFrame(() => console.log('frame', waiting--));
setTimeout(() => console.log('timeout', waiting--), 60);
