// @hosts chrome firefox
// Reactions wait until the DOM call that caused them is about to return, and run element by element.
class Box extends HTMLElement {
  static observedAttributes = ['a', 'b'];
  constructor() { super(); console.log('new', this.id, this.childNodes.length, this.isConnected); }
  connectedCallback() { console.log('connected', this.id, this.isConnected, this.childNodes.length); }
  disconnectedCallback() { console.log('disconnected', this.id, this.isConnected); }
  attributeChangedCallback(name, old, value) { console.log('attribute', this.id, name, old, value); }
}
document.body.innerHTML = '<x-box id="early" b="1" a="2">text</x-box>';
const loose = document.createElement('x-box');
loose.id = 'loose';
customElements.whenDefined('x-box').then((c) => console.log('defined', c === Box));
queueMicrotask(() => console.log('microtask'));
console.log(early.matches(':defined'), customElements.get('x-box'));
customElements.define('x-box', Box);
console.log(early.matches(':defined'), loose instanceof Box);
document.body.append(loose);
console.log('move');
document.body.prepend(loose);
console.log('markup');
document.body.innerHTML = '<x-box id="outer" a="1"><x-box id="inner"></x-box></x-box>';
console.log('detached markup');
const div = document.createElement('div');
div.innerHTML = '<x-box id="detached"></x-box><template><x-box id="inert"></x-box></template>';
console.log('clone');
outer.cloneNode(true);
const copy = div.lastChild.content.cloneNode(true);
console.log('import');
document.importNode(div.lastChild.content, true);
console.log('insert');
document.body.append(copy);
const made = new Box();
made.setAttribute('a', 'x');
made.setAttribute('a', 'x');
made.removeAttribute('a');
console.log(made.tagName);
