// @hosts node
// An exit code that is set outranks 13.
process.on('exit', (code) => console.log('exit', code));
process.exitCode = 0;
await new Promise(() => {});
