// @hosts chrome firefox
// Closing the sender loses nothing; closing the receiver may.
const first = new MessageChannel();
first.port1.onmessage = () => console.log('from a closed sender');
first.port2.postMessage(0);
first.port2.close();
const second = new MessageChannel();
second.port1.onmessage = () => console.log('to a closed receiver');
second.port2.postMessage(0);
second.port1.close();
