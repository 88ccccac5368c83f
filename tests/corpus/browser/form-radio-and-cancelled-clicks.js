// @hosts chrome firefox
// A cancelled click puts the old state back, and a checked radio button fires no change.
document.body.insertAdjacentHTML('beforeend', `<form id="form">
  <input type="radio" name="size" value="s" checked><input type="radio" name="size" value="m">
  <input type="checkbox" value="box"></form>`);
const [small, medium, box] = form.querySelectorAll('input');
const state = () => [...form.querySelectorAll(':checked')].map((input) => input.value).join('+');
for (const type of ['click', 'input', 'change']) form.addEventListener(type, () => console.log(type, state()));
small.click();
medium.click();
form.addEventListener('click', (event) => event.preventDefault());
small.click();
box.click();
console.log('end', state(), form.size.value);
