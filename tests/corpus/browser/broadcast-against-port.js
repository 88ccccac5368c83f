// @hosts chrome firefox
// A broadcast takes longer than a port message sent after it.
const [a, b] = [new BroadcastChannel('x'), new BroadcastChannel('x')];
const { port1, port2 } = new MessageChannel();
b.onmessage = () => console.log('broadcast');
port1.onmessage = () => console.log('port');
setTimeout(() => {
  a.postMessage(0);
  port2.postMessage(0);
}, 40);
