// @hosts chrome firefox
// Slow zero timers against messages that were posted between and after them.
onmessage = (event) => console.log('message', event.data);
for (const n of [1, 2, 3]) {
  setTimeout(() => {
    console.log('timeout', n);
    const end = performance.now() + 10;
    while (performance.now() < end);
  });
  postMessage(n, '*');
}
