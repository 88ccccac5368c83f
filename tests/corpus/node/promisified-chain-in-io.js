// @hosts node node10
// Promisified calls resume in the poll phase.
const { promisify } = require('util');
const fs = require('fs');
(async () => {
  const text = await promisify(fs.readFile)(__filename, 'utf8');
  setTimeout(() => console.log('timeout'));
  process.nextTick(() => console.log('tick'));
  await promisify(setImmediate)();
  console.log(typeof text, await promisify(fs.exists)(__filename + 'x') && 'found');
})();
