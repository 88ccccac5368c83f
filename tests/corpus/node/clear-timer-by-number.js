// @hosts node
// A timer turned into a number can be cleared by it.
const id = +setTimeout(() => console.log('never'), 1);
clearTimeout(id);
clearInterval(`${setInterval(() => console.log('never'), 1)}`);
setTimeout(() => console.log('closed'), 1).close();
console.log(typeof id);
