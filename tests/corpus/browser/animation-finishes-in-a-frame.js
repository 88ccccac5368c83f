// @hosts chrome firefox
// An animation's promise is fulfilled before its finish event, both ahead of that frame's callbacks.
const box = document.body.appendChild(document.createElement('div'));
const animation = box.animate({ opacity: [0, 1] }, { duration: 40, iterations: 2 });
animation.onfinish = () => console.log('event');
animation.finished.then(() => {
  console.log('promise', animation.playState);
  setTimeout(() => console.log('timer from the promise'));
  requestAnimationFrame(() => console.log('frame'));
});
setTimeout(() => console.log('timer 30', animation.playState), 30);
