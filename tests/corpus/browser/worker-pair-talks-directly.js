// @hosts chrome firefox
// Two workers share a channel.
const start = (source) => new Worker(URL.createObjectURL(new Blob([source])));
const first = start(`onmessage = ({ data }) => { data.postMessage(1); data.postMessage(2); }`);
const second = start(`onmessage = ({ data }) => { data.onmessage = (event) => postMessage(event.data * 10); }`);
const { port1, port2 } = new MessageChannel();
first.postMessage(port1, [port1]);
second.postMessage(port2, { transfer: [port2] });
second.onmessage = ({ data }) => console.log(data);
