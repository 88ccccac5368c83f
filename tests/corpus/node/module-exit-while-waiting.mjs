// @hosts node
// process.exit while a top-level await is pending.
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => process.exit(), 5);
await new Promise(() => {});
