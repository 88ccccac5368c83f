// @hosts chrome firefox
// A later observer of the same round, when an earlier one has resized its target and read the size.
document.body.insertAdjacentHTML('beforeend', '<div id="box" style="width: 10px; height: 10px"></div>');
window.onerror = () => console.log('loop error');
const first = new ResizeObserver(() => {
  first.disconnect();
  box.style.width = '20px';
  console.log('first', box.offsetWidth);
});
first.observe(box);
new ResizeObserver(([entry]) => console.log('second', entry.contentRect.width)).observe(box);
