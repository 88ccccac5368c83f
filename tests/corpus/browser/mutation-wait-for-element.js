// @hosts chrome firefox
// The usual helper that resolves when an element appears, against the timer's own microtasks.
const waitFor = (selector) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    const found = document.querySelector(selector);
    if (!found) return console.log('not yet');
    observer.disconnect();
    resolve(found);
  });
  observer.observe(document.body, { childList: true, subtree: true });
});
waitFor('.late > b').then((found) => console.log('found', found.outerHTML));
setTimeout(() => document.body.insertAdjacentHTML('beforeend', '<p class="late"></p>'), 10);
setTimeout(async () => {
  document.querySelector('.late').innerHTML = '<b title="a&quot;b">1 &lt; 2<br></b>';
  for (const tick of [1, 2, 3]) {
    await null;
    console.log('tick', tick);
  }
}, 50);
