// @hosts chrome firefox
// A size that each frame callback changes is reported in the same frame.
const bar = document.body.appendChild(document.createElement('div'));
Object.assign(bar.style, { width: '0px', height: '8px', background: 'green' });
new ResizeObserver(async ([{ contentRect, target }]) => {
  console.log('resize', contentRect.width, target.offsetWidth);
  await null;
  console.log('resumed');
}).observe(bar);
let width = 0;
requestAnimationFrame(function step() {
  bar.style.width = `${(width += 25)}px`;
  console.log('frame', bar.clientWidth);
  if (width < 75) requestAnimationFrame(step);
});
