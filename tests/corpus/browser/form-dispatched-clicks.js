// @hosts chrome firefox
// Only a MouseEvent toggles a checkbox, and a disabled control ignores click().
const box = document.createElement('input');
box.type = 'checkbox';
for (const type of ['click', 'change']) box.addEventListener(type, (event) => console.log(type, box.checked, event.constructor.name));
box.click();
document.body.append(box);
box.dispatchEvent(new Event('click'));
box.dispatchEvent(new MouseEvent('click'));
box.disabled = true;
box.click();
console.log('disabled', box.checked);
box.dispatchEvent(new Event('click'));
box.dispatchEvent(new MouseEvent('click'));
console.log('end', box.checked);
