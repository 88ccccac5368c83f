// @hosts chrome firefox
// A change to a deeper element is delivered in the same frame.
document.body.innerHTML = '<div id="outer" style="height:50px"><div id="inner" style="height:10px"></div></div>';
const observer = new ResizeObserver((entries) => {
  console.log(entries.map(({ target }) => target.id).join());
  if (entries.length < 2) return;
  inner.style.height = '20px';
  requestAnimationFrame(() => console.log('next frame'));
});
observer.observe(outer);
observer.observe(inner);
