// @hosts node node10
// readFile ends after a zero timer and before a long one.
const fs = require('fs');
setTimeout(() => console.log('zero'), 0);
setTimeout(() => console.log('long'), 80);
fs.readFile(__filename, () => console.log('read'));
require('util').promisify(fs.stat)(__filename).then((stats) => console.log('stat', stats.isFile()));
console.log('script end');
