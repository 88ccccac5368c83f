// @hosts node node10
// The status keeps eight bits, and may be given as a string.
process.on('exit', (code) => console.log(typeof code, code, process.exitCode));
process.exit('258');
