// @hosts chrome firefox
// A source whose methods are async, read to its end by for await.
(function tick(i) { console.log('tick', i); if (i < 22) Promise.resolve(i + 1).then(tick); })(0);
let n = 0;
const stream = new ReadableStream({
  async start() {},
  async pull(c) { console.log('pull'); await null; if (++n < 3) c.enqueue(n); else c.close(); },
});
(async () => { for await (const x of stream) console.log('got', x); console.log('end', stream.locked); })();
new ReadableStream({ async cancel() { await null; } }).cancel().then(() => console.log('cancelled'));
