// @hosts chrome firefox
// Where the toggle task falls among zero timers and messages.
const details = document.body.appendChild(document.createElement('details'));
details.ontoggle = () => console.log('toggle');
const { port1, port2 } = new MessageChannel();
port1.onmessage = (event) => console.log('message', event.data);
setTimeout(() => console.log('timeout before'));
port2.postMessage('before');
details.open = true;
port2.postMessage('after');
setTimeout(() => console.log('timeout after'));
