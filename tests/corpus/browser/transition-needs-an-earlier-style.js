// @hosts chrome firefox
// An element has a transition only from a style that has taken effect, and never from auto.
const make = (id, ms) => Object.assign(document.body.appendChild(document.createElement('div')), { id, style: `transition: all ${ms}ms` });
document.addEventListener('transitionend', (event) => console.log('end', event.target.id, event.propertyName));
const forced = make('forced', 30);
forced.offsetWidth;
Object.assign(forced.style, { transform: 'translateX(5px)', height: '9px' });
make('fresh', 30).style.opacity = 0;
const [single, double] = [make('single', 60), make('double', 120)];
requestAnimationFrame(() => {
  single.style.opacity = 0;
  requestAnimationFrame(() => { double.style.backgroundColor = 'red'; });
});
