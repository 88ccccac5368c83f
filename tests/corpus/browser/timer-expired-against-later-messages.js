// @hosts chrome firefox
// A timer that expires during a long script, against tasks queued before and after its deadline.
onmessage = (event) => console.log('message', event.data);
setTimeout(() => console.log('timeout 10'), 10);
postMessage('early', '*');
const end = performance.now() + 40;
while (performance.now() < end);
postMessage('late', '*');
