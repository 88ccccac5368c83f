// @hosts chrome firefox
// An async generator turns messages into a sequence.
const { port1, port2 } = new MessageChannel();
async function* messages() {
  for (;;) yield new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
[1, 2, 3].forEach((n) => port2.postMessage(n));
setTimeout(() => console.log('timeout'));
for await (const n of messages()) {
  console.log(n);
  if (n === 3) break;
}
console.log('end');
