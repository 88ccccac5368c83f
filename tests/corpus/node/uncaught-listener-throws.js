// @hosts node node10
// A throw in the uncaughtException listener exits with 7 and no exit event.
process.on('exit', (code) => console.log('exit', code));
process.on('uncaughtException', () => { console.log('listener'); throw new Error('again'); });
setImmediate(() => { throw new Error('first'); });
