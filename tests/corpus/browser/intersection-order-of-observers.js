// @hosts chrome firefox
// Whether observers are told in the order of their creation, of their first observe call, or of chance.
const [a, b] = ['a', 'b'].map((id) => document.body.appendChild(Object.assign(document.createElement('div'), { id, textContent: id })));
const report = (name) => (entries) => console.log(name, entries.map((entry) => entry.target.id).join());
const observers = [
  new IntersectionObserver(report('older intersection')), new IntersectionObserver(report('newer intersection')),
  new ResizeObserver(report('older resize')), new ResizeObserver(report('newer resize')),
];
for (const observer of observers.reverse()) {
  observer.observe(b);
  observer.observe(a);
}
