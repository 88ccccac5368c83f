// @hosts chrome firefox
// The ticks of iterating over a stream, and of leaving the loop early.
(function tick(i) { console.log('tick', i); if (i < 20) Promise.resolve(i + 1).then(tick); })(0);
const stream = new ReadableStream({
  start(c) { c.enqueue(1); c.enqueue(2); c.enqueue(3); },
  cancel(reason) { console.log('cancel', reason); },
});
(async () => { for await (const x of stream) { console.log('got', x); if (x === 2) break; } console.log('left', stream.locked); })();
