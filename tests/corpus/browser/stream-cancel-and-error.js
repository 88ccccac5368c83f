// @hosts chrome firefox
// Cancelling ends a pending read, and an error rejects it.
(function tick(i) { console.log('tick', i); if (i < 6) Promise.resolve(i + 1).then(tick); })(0);
const a = new ReadableStream({ cancel: (why) => console.log('cancel', why) }).getReader();
a.read().then((r) => console.log('a', r.done));
a.cancel('enough').then(() => console.log('cancelled'));
const b = new ReadableStream({ async start() { throw 'bad'; } }).getReader();
b.read().catch((e) => console.log('b', e));
