// @hosts node node10
// What is no function is refused at once.
const fs = require('fs');
for (const call of [() => setTimeout('code'), () => setImmediate(), () => process.nextTick({}), () => fs.readFile(__filename), () => fs.stat(1.5, () => {})]) {
  try { call(); } catch (error) { console.log(error.name, error.code, error.message); }
}
