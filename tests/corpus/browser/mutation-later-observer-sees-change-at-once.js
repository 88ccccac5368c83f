// @hosts chrome firefox
// An observer that is already due gets, in the same microtask, what an earlier one changes.
const box = document.createElement('div');
const names = (records) => records.map((record) => record.attributeName).join();
const first = new MutationObserver((records) => {
  console.log('first', names(records));
  queueMicrotask(() => console.log('microtask'));
  if (!box.title) box.title = 'x';
});
const second = new MutationObserver((records) => console.log('second', names(records)));
first.observe(box, { attributes: true });
second.observe(box, { attributes: true });
box.id = 'x';
