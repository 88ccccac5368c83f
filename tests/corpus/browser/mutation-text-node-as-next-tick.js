// @hosts chrome firefox
// Toggling a text node is the old way to get a microtask; two toggles share one.
let counter = 0;
const node = document.createTextNode('0');
const queue = [];
new MutationObserver(() => queue.splice(0).forEach((job) => job())).observe(node, { characterData: true });
const nextTick = (job) => {
  queue.push(job);
  node.data = String((counter = (counter + 1) % 2));
};
setTimeout(() => console.log('timeout'));
Promise.resolve().then(() => console.log('promise 1')).then(() => console.log('promise 3'));
nextTick(() => {
  console.log('tick 1');
  nextTick(() => console.log('tick 3'));
});
Promise.resolve().then(() => console.log('promise 2'));
nextTick(() => console.log('tick 2'));
