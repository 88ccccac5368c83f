// @hosts node node10
// With a slow turn, each request takes exactly one.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}
const fs = require('fs');
const name = __filename + '.tmp';
let turn = 0;
let left = 7;
const report = (what) => () => { console.log(what, turn); left--; };
fs.stat(__filename, report('stat'));
fs.writeFile(name, 'a', report('writeFile'));
busy(10);
fs.readFile(name + '.absent', report('missing'));
busy(10);
fs.readFile(__filename, report('readFile'));
busy(10);
fs.promises.readFile(__filename).then(report('promises.readFile'));
fs.promises.writeFile(name + 2, 'a').then(report('promises.writeFile'));
busy(10);
fs.readdir(__dirname, report('readdir'));
(function spin() { turn++; busy(10); if (left > 0) setImmediate(spin); })();
