// @hosts chrome firefox
// An observer that throws is reported, and the next one still runs.
const box = document.createElement('div');
window.addEventListener('error', (event) => console.log('error', event.error.message));
new MutationObserver(() => {
  queueMicrotask(() => console.log('microtask'));
  throw new Error('first');
}).observe(box, { childList: true });
const second = new MutationObserver(function (records, observer) {
  console.log('second', this === second, observer === second, records.length);
});
second.observe(box, { childList: true });
box.append('a');
for (const options of [{}, { subtree: true }, { attributes: false, attributeOldValue: true }]) {
  try {
    second.observe(box, options);
  } catch (error) {
    console.log(error.name);
  }
}
