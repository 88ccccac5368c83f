// @hosts chrome firefox
// The order of capture and plain listeners when the target is the window, the document or a signal.
const controller = new AbortController();
for (const [name, target] of Object.entries({ window, document, signal: controller.signal })) {
  target.addEventListener('abort', (event) => console.log(name, 'plain', event.eventPhase));
  target.addEventListener('abort', (event) => console.log(name, 'capture', event.eventPhase), true);
}
window.dispatchEvent(new Event('abort'));
document.dispatchEvent(new Event('abort'));
controller.abort();
