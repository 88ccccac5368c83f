// @hosts node node10
// A FileHandle reads and writes through promises.
const fs = require('fs').promises;
(async () => {
  const name = __filename + '.tmp';
  const writer = await fs.open(name, 'w');
  await writer.writeFile('text');
  await writer.close();
  const reader = await fs.open(name, 'r');
  console.log((await reader.stat()).size, await reader.readFile('utf8'));
  await reader.close();
  await fs.unlink(name);
  await fs.access(name).catch((error) => console.log(error.code, error.syscall));
})();
