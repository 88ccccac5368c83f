// @hosts node
// A port that closes itself with messages left.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => { console.log(data); port1.close(); };
for (const n of [1, 2, 3]) port2.postMessage(n);
