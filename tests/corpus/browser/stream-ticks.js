// @hosts chrome firefox
// The ticks that a stream takes to start, pull and answer a read.
let n = 0;
(function tick(i) { console.log('tick', i); if (i < 12) Promise.resolve(i + 1).then(tick); })(0);
const stream = new ReadableStream({
  start() { console.log('start'); },
  pull(c) { console.log('pull', c.desiredSize); if (++n < 3) c.enqueue(n); else c.close(); },
});
const reader = stream.getReader();
reader.closed.then(() => console.log('closed'));
(async () => { for (let r; !(r = await reader.read()).done;) console.log('read', r.value); console.log('done'); })();
