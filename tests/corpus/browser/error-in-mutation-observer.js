// @hosts chrome firefox
// An observer that throws does not keep the next from its records.
onerror = () => console.log('error');
const box = document.createElement('p');
new MutationObserver(() => {
  queueMicrotask(() => console.log('microtask'));
  throw new Error('first');
}).observe(box, { attributes: true });
new MutationObserver(() => console.log('second observer')).observe(box, { attributes: true });
box.id = 'x';
