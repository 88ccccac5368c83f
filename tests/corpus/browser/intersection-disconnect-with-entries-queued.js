// @hosts chrome firefox
// What an observer gets when an earlier one disconnects it, or takes its records.
const box = document.body.appendChild(document.createElement('div'));
box.style.height = '10px';
const first = new IntersectionObserver(() => {
  console.log('first took', fourth.takeRecords().length);
  queueMicrotask(() => console.log('microtask'));
  second.disconnect();
  third.unobserve(box);
});
const [second, third, fourth, fifth] = ['second', 'third', 'fourth', 'fifth'].map((name) => new IntersectionObserver(() => console.log(name)));
for (const observer of [first, second, third, fourth, fifth]) observer.observe(box);
