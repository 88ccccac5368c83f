// @hosts node node10
// A readFile may see a write that the main thread makes after it.
const fs = require('fs');
const name = __filename + '.tmp';
fs.writeFileSync(name, 'old');
fs.readFile(name, 'utf8', (error, text) => console.log(text));
fs.writeFileSync(name, 'new');
