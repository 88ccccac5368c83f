// @hosts chrome firefox
// What a handler's result does, and what may be assigned to a handler.
const box = document.createElement('div');
for (const result of [false, 0, null, true, Promise.resolve(false)]) {
  box.onclick = () => result;
  console.log(box.dispatchEvent(new Event('click', { cancelable: true })));
}
box.onclick = 'console.log("never")';
console.log(box.onclick);
box.addEventListener('click', () => false);
box.oncustom = () => console.log('never');
box.dispatchEvent(new Event('custom'));
console.log(box.dispatchEvent(new Event('click', { cancelable: true })), 'ontouchmove' in {}, 'onclick' in box);
const listener = function () {
  console.log(this === box);
};
box.addEventListener('go', listener, true);
box.addEventListener('go', listener);
box.removeEventListener('go', listener, { capture: true });
box.dispatchEvent(new Event('go'));
