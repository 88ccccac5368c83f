// @hosts chrome firefox
// An observation that begins in a callback is reported at once only if it is deeper.
document.body.insertAdjacentHTML('beforeend', '<div id="a" style="height: 9px"><p id="deep">x</p></div><div id="b" style="height: 9px"></div>');
window.onerror = () => console.log('loop error');
const observer = new ResizeObserver((entries) => {
  console.log(entries.map((entry) => entry.target.id).join());
  if (entries[0].target !== a) return;
  observer.observe(b);
  observer.observe(deep);
  requestAnimationFrame(() => console.log('next frame'));
});
observer.observe(a);
