// @hosts node node10
// An unlink in the pool races with a check on the main thread.
const fs = require('fs');
const name = __filename + '.tmp';
fs.writeFileSync(name, 'a');
fs.unlink(name, () => console.log('unlinked', fs.existsSync(name)));
console.log('exists', fs.existsSync(name));
