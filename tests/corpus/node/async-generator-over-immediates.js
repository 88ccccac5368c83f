// @hosts node node10
// An async generator that yields after each immediate.
async function* turns() { for (let i = 0; i < 2; i++) { await new Promise(setImmediate); process.nextTick(() => console.log('tick', i)); yield i; } }
(async () => { for await (const i of turns()) { console.log('got', i); setImmediate(() => console.log('immediate', i)); } console.log('done'); })();
