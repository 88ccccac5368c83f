// @hosts node
// A listener added during a dispatch runs in it, unless the last listener added it.
const target = new EventTarget();
target.addEventListener('go', () => {
  console.log('first');
  target.addEventListener('go', () => {
    console.log('third');
    target.addEventListener('go', () => console.log('never'));
  });
});
target.addEventListener('go', () => console.log('second'));
target.dispatchEvent(new Event('go'));
