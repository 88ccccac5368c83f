// @hosts chrome firefox
// Transitions that end together do so by name, in a frame; hiding the element cancels the rest.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width: 10px; height: 10px; transition: width 100ms, opacity .1s ease-in, height 2s';
box.addEventListener('transitionend', (event) => {
  console.log('end', event.propertyName, event.elapsedTime);
  queueMicrotask(() => console.log('microtask'));
  setTimeout(() => { box.style.display = 'none'; }, 30);
});
box.addEventListener('transitioncancel', (event) => console.log('cancel', event.propertyName));
box.offsetWidth;
Object.assign(box.style, { width: '20px', opacity: 0.5, height: '20px' });
setTimeout(() => console.log('timer 50'), 50);
