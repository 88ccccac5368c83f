// @hosts node node10
// Sync calls block and do not let anything in.
const fs = require('fs');
process.nextTick(() => { fs.writeFileSync(__filename + '.json', JSON.stringify({ a: 1 })); console.log('written'); });
Promise.resolve().then(() => console.log(JSON.parse(fs.readFileSync(__filename + '.json'))));
fs.promises.stat(__dirname).then((stats) => { console.log(stats.isDirectory(), stats.mtime instanceof Date); fs.unlinkSync(__filename + '.json'); });
