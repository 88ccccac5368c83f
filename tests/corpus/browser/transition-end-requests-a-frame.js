// @hosts chrome firefox
// A transition ends between two timers, and its listener asks for a frame.
const d = document.body.appendChild(document.createElement('div')); d.style.cssText = 'height:5px;transition:height 50ms';
d.ontransitionend = () => { console.log('end'); setTimeout(() => console.log('timer')); requestAnimationFrame(() => console.log('frame')); };
setTimeout(() => { d.style.height = '9px'; setTimeout(() => console.log('t25'), 25); setTimeout(() => console.log('t200'), 200); }, 60);
