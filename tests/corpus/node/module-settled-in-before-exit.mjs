// @hosts node
// beforeExit can still settle a top-level await.
await new Promise((resolve) => process.once('beforeExit', resolve));
console.log('resumed');
setImmediate(() => console.log('immediate'));
