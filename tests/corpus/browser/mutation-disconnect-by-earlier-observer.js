// @hosts chrome firefox
// An observer that an earlier one disconnects is not called, and one that feeds itself runs again.
const box = document.createElement('div');
let rounds = 0;
const first = new MutationObserver(async () => {
  console.log('first', ++rounds);
  second.disconnect();
  if (rounds < 3) box.append('x');
  await null;
  console.log('resumed', rounds);
});
const second = new MutationObserver(() => console.log('never'));
second.observe(box, { childList: true });
first.observe(box, { childList: true });
setTimeout(() => console.log('timeout', box.childNodes.length));
box.append('x');
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c'));
