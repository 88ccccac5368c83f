// @hosts node node10
// process.exit in a microtask drops the other microtasks.
process.on('exit', (code) => console.log('exit', code));
(async () => { await null; console.log('exiting'); process.exit(0); })().catch(() => console.log('caught'));
Promise.resolve().then().then().then().then(() => console.log('later'));
