// @hosts chrome firefox
// A failed constructor or callback is reported, and the call that caused it goes on.
addEventListener('error', (event) => console.log('error', event.error.name));
const attempt = (f) => { try { f(); } catch (error) { console.log('threw', error.name); } };
customElements.define('x-throws', class extends HTMLElement { connectedCallback() { throw new RangeError(); } });
document.body.append(document.createElement('x-throws'));
customElements.define('x-eager', class extends HTMLElement { constructor() { super(); this.textContent = 'x'; } });
console.log(document.createElement('x-eager').constructor.name);
attempt(() => customElements.define('plain', class extends HTMLElement {}));
attempt(() => customElements.define('x-eager', class extends HTMLElement {}));
attempt(() => new (class extends HTMLElement {})());
attempt(() => new HTMLElement());
