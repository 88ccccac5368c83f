// @hosts chrome firefox
// A change in a frame callback reaches the mutation observer first, then the resize observer.
const box = document.body.appendChild(document.createElement('div'));
new MutationObserver(() => console.log('mutation')).observe(box, { attributes: true });
new ResizeObserver(([entry]) => console.log('resize', entry.contentRect.height)).observe(box);
requestAnimationFrame(() => {
  box.style.height = '30px';
  console.log('frame');
});
