// @hosts node
// A port stops with its last listener and keeps its other messages.
const { receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
const sent = { list: [1] };
for (const n of [sent, 2, 3, 4]) port2.postMessage(n);
sent.list.push(2);
port1.once('message', (data) => console.log('first', data));
setTimeout(() => {
  console.log(receiveMessageOnPort(port1), port1.hasRef());
  port1.addEventListener('message', (event) => { console.log('later', event.data); port1.unref(); });
}, 20);
