// @hosts chrome firefox
// A message task starts again at nesting level 0, however deep its sender was.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => {
  setTimeout(() => console.log('3 ms'), 3);
  setTimeout(() => console.log('0 ms'), 0);
};
const nest = (depth) => (depth ? setTimeout(nest, 0, depth - 1) : port2.postMessage(0));
nest(10);
