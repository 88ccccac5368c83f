// @hosts chrome firefox
// A callback that resizes a deeper element gets its report in the same frame, after its microtasks.
document.body.insertAdjacentHTML('beforeend', '<div id="outer" style="width: 100px; height: 50px"><div id="inner" style="width: 10px; height: 10px"></div></div>');
window.onerror = () => console.log('loop error');
new ResizeObserver(([entry]) => {
  console.log('inner', entry.contentRect.width, entry.borderBoxSize[0].inlineSize);
}).observe(inner);
new ResizeObserver(([entry]) => {
  console.log('outer', entry.contentBoxSize[0].blockSize);
  queueMicrotask(() => {
    console.log('microtask');
    inner.style.width = '20px';
  });
  requestAnimationFrame(() => console.log('next frame'));
}).observe(outer);
new MutationObserver(() => console.log('mutation')).observe(inner, { attributes: true });
requestAnimationFrame(() => console.log('frame'));
