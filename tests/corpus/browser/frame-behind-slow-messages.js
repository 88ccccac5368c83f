// @hosts chrome firefox
// A frame behind a chain of slow messages.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  const end = performance.now() + 30;
  while (performance.now() < end);
  console.log('message', data);
  if (data < 4) port2.postMessage(data + 1);
};
requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('frame'));
  port2.postMessage(1);
});
