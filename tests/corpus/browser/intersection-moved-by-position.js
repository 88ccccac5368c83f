// @hosts chrome firefox
// A positioned box leaves the view and comes back; a round trip within one task goes unseen.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'position: absolute; top: -100px; left: 0; width: 40px; height: 40px';
new IntersectionObserver(([entry]) => console.log(entry.isIntersecting, entry.intersectionRatio), { threshold: [0, 0.5, 1] }).observe(box);
setTimeout(() => (box.style.top = '-20px'), 60);
setTimeout(() => {
  box.style.top = '9999px';
  console.log(box.offsetTop);
  box.style.top = '-20px';
}, 120);
setTimeout(() => (box.style.transform = 'translateY(100%)'), 180);
setTimeout(() => box.remove(), 240);
