// @hosts chrome firefox
// Ratios against a clipping root, and a target under the lowest threshold.
document.body.insertAdjacentHTML('beforeend', '<div id="root" style="width: 100px; height: 100px; overflow: hidden"><div id="box" style="height: 40px; margin-top: 200px"></div></div>');
const seen = [];
const report = (name) => ([entry]) => seen.push(`${name} ${entry.isIntersecting} ${entry.intersectionRatio}`);
new IntersectionObserver(report('half'), { root, threshold: [0.5, 1] }).observe(box);
new IntersectionObserver(report('any'), { root }).observe(box);
new IntersectionObserver(report('margin'), { root, rootMargin: '0px 0px 120px' }).observe(box);
(async () => {
  for (const top of [100, 90, 80, 0, 300, 300]) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 40)));
    console.log(seen.splice(0).sort().join(), 'next', top);
    box.style.marginTop = `${top}px`;
  }
})();
