// @hosts chrome firefox
// The names of the errors that common mistakes throw.
const parent = document.createElement('div');
const child = parent.appendChild(document.createElement('p'));
for (const mistake of [
  () => child.append(parent),
  () => parent.appendChild('text'),
  () => parent.removeChild(document.body),
  () => parent.insertBefore(document.createElement('b'), document.body),
  () => parent.insertBefore(child),
  () => parent.querySelector('#1'),
  () => parent.querySelector(''),
  () => parent.querySelector('p:contains(a)'),
  () => parent.classList.add('a b'),
  () => parent.setAttribute('a b', ''),
  () => document.createElement('<p>'),
  () => document.querySelector('#none').click(),
  () => new HTMLElement(),
  () => structuredClone(parent),
]) {
  try {
    mistake();
    console.log('no error');
  } catch (error) {
    console.log(error.name);
  }
}
