// @hosts chrome firefox
// The usual reflow between two style writes, and the double frame that does the same.
const box = document.body.appendChild(document.createElement('div'));
box.textContent = 'box';
box.style.transform = 'translateX(100px)';
void box.offsetWidth;
box.style.transition = 'transform 1s';
getComputedStyle(box).transform;
box.getBoundingClientRect();
box.style.transform = 'translateX(50px)';
requestAnimationFrame(() => {
  console.log('frame 1', box.style.cssText);
  requestAnimationFrame(() => console.log('frame 2'));
});
