// @hosts chrome firefox
// An observation that begins in a frame callback or a resize callback is served by that frame.
const box = document.body.appendChild(document.createElement('p'));
box.innerHTML = 'Some <b>text</b> that is long enough to wrap on a small screen.';
requestAnimationFrame(() => {
  console.log('frame 1');
  new ResizeObserver(() => {
    console.log('resize');
    new IntersectionObserver(([entry]) => console.log('intersection', entry.isIntersecting)).observe(box.firstElementChild);
  }).observe(box);
  requestAnimationFrame(() => console.log('frame 2'));
});
