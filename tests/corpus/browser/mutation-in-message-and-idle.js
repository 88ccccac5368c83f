// @hosts chrome firefox
// Changes made in a message, a frame and an idle callback are each reported before the next task.
const box = document.body.appendChild(document.createElement('div'));
new MutationObserver((records) => console.log('observer', records.length, box.title)).observe(box, { attributes: true });
window.addEventListener('message', () => (box.title = 'first listener'));
window.addEventListener('message', () => {
  box.title = 'second listener';
  requestAnimationFrame(() => {
    box.title = 'frame';
    requestIdleCallback(() => (box.title = box.title = 'idle'));
  });
});
postMessage('', '*');
