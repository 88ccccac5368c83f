// @hosts chrome firefox
// Observing an element a second time, with and without unobserving it first.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width: 10px; height: 10px';
const observer = new ResizeObserver(() => console.log('resize'));
const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
(async () => {
  observer.observe(box);
  await afterFrame();
  console.log('again');
  observer.observe(box);
  await afterFrame();
  console.log('border box');
  observer.observe(box, { box: 'border-box' });
  await afterFrame();
  console.log('border');
  box.style.border = '1px solid';
  await afterFrame();
  console.log('anew');
  observer.unobserve(box);
  observer.observe(box);
})();
