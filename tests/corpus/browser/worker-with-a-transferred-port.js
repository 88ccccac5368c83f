// @hosts chrome firefox
// A port and a buffer that are transferred to a worker leave the page.
const source = `onmessage = ({ data, ports: [port] }) => {
  port.onmessage = (event) => port.postMessage(event.data + data.byteLength);
}`;
const worker = new Worker(URL.createObjectURL(new Blob([source])));
const { port1, port2 } = new MessageChannel();
const buffer = new ArrayBuffer(8);
worker.postMessage(buffer, [buffer, port2]);
console.log('left', buffer.byteLength);
port1.onmessage = ({ data }) => console.log(data);
port1.postMessage('a');
port1.postMessage('b');
