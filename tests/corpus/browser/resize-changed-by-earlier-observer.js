// @hosts chrome firefox
// What a later observer sees when an earlier one resizes or unobserves in the same round.
document.body.insertAdjacentHTML('beforeend', '<div id="a" style="width: 10px; height: 10px"></div><div id="b" style="width: 10px; height: 10px"></div>');
window.onerror = () => console.log('loop error');
const report = (name) => (entries) => console.log(name, entries.map((entry) => entry.target.id + entry.contentRect.width).join());
const first = new ResizeObserver(() => {
  console.log('first');
  b.style.width = '20px';
  third.disconnect();
  second.unobserve(a);
  requestAnimationFrame(() => console.log('next frame'));
});
const second = new ResizeObserver(report('second'));
const third = new ResizeObserver(report('third'));
third.observe(b);
second.observe(b);
second.observe(a);
first.observe(a);
