// @hosts chrome firefox
// A timer that expires during a slow timer, against the zero timer that the slow one sets.
setTimeout(() => console.log('expired'), 25);
setTimeout(() => {
  const end = Date.now() + 45;
  while (Date.now() < end);
  setTimeout(() => console.log('zero'));
  postMessage(0, '*');
}, 5);
onmessage = () => console.log('message');
