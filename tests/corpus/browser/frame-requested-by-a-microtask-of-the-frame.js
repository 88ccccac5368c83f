// @hosts chrome firefox
// A request from a frame's microtask waits for the next frame too.
requestAnimationFrame((first) => {
  Promise.resolve().then(() => requestAnimationFrame((time) => console.log('from microtask', time > first)));
  requestAnimationFrame(() => console.log('from callback'));
  postMessage(0, '*');
});
onmessage = () => console.log('message');
