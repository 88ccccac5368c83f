// @hosts chrome firefox
// Each call carries a port for its reply.
onmessage = ({ data, ports }) => setTimeout(() => ports[0].postMessage(data * 2), data);
const call = (n) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  postMessage(n, '*', [port2]);
});
call(50).then(console.log);
call(10).then(console.log);
