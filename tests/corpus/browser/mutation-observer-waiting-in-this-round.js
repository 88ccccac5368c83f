// @hosts chrome firefox
// The first observer changes what the second, which has yet to be told, also watches.
const node = document.createElement('p');
let left = 3;
new MutationObserver(() => {
  console.log('first');
  if (left-- > 0) node.id = left;
}).observe(node, { attributes: true });
new MutationObserver((records) => console.log('second', records.length)).observe(node, { attributes: true });
node.id = 'start';
