// @hosts node node10
// Files that a snippet writes can be read, listed, renamed and removed.
const fs = require('fs');
const path = require('path');
const folder = path.join(__dirname, 'data');
const file = path.join(folder, 'a.txt');
fs.mkdirSync(folder);
fs.writeFile(file, 'one', (error) => {
  console.log('written', error);
  fs.appendFile(file, ' two', () => {
    console.log(fs.readFileSync(file, { encoding: 'utf8' }), fs.statSync(file).size, fs.statSync(folder).isDirectory());
    fs.copyFileSync(file, file + '.copy');
    fs.rename(file, path.join(folder, 'b.txt'), (...args) => {
      console.log(args, fs.readdirSync(folder), fs.existsSync(file));
      for (const call of [() => fs.rmdirSync(folder), () => fs.mkdirSync(folder), () => fs.readFileSync(folder), () => fs.unlinkSync(file)]) {
        try { call(); } catch (error) { console.log(error.code, error.syscall, error.errno); }
      }
      for (const entry of fs.readdirSync(folder, { withFileTypes: true })) if (entry.isFile()) fs.unlinkSync(path.join(folder, entry.name));
      fs.rmdir(folder, () => fs.exists(folder, console.log));
    });
  });
});
