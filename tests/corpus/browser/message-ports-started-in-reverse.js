// @hosts chrome firefox
// Ports deliver in the order of their starting, not of the posting.
const [a, b] = [new MessageChannel(), new MessageChannel()];
a.port2.postMessage('a');
b.port2.postMessage('b');
setTimeout(() => {
  b.port1.onmessage = a.port1.onmessage = ({ data }) => console.log(data);
  setTimeout(() => console.log('timeout'));
}, 30);
