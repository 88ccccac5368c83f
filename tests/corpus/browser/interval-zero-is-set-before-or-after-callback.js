// @hosts chrome firefox
// A zero interval against the messages that its own callback posts.
let ticks = 0;
onmessage = (event) => console.log('message', event.data);
const id = setInterval(() => {
  console.log('tick', ++ticks);
  postMessage(ticks, '*');
  if (ticks === 9) clearInterval(id);
}, 0);
