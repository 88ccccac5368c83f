// @hosts chrome firefox
// Setting a value fires nothing and is no mutation; frameworks dispatch the event themselves.
const input = document.body.appendChild(document.createElement('input'));
new MutationObserver((records) => console.log('observer', records.map((r) => r.attributeName).join())).observe(input, { attributes: true });
document.body.addEventListener('input', (event) => console.log('input', event.target.value));
input.value = 'a';
input.dispatchEvent(new Event('input'));
Promise.resolve().then(() => console.log('promise'));
input.setAttribute('value', 'b');
input.dispatchEvent(new InputEvent('input', { bubbles: true }));
input.placeholder = 'c';
console.log(input.value, input.defaultValue, input.outerHTML);
