// @hosts chrome firefox
// A detached target is reported as out of view, and again once it is added.
const box = document.createElement('div');
box.textContent = 'box';
new IntersectionObserver(([entry], observer) => {
  console.log('intersection', entry.isIntersecting, entry.intersectionRatio);
  if (entry.isIntersecting) return observer.disconnect();
  document.body.append(box);
  requestAnimationFrame(() => console.log('frame'));
}).observe(box);
new MutationObserver(() => console.log('mutation')).observe(document.body, { childList: true });
