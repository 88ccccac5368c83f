// @hosts chrome firefox
// Microtasks and observers run between the listeners of one message.
const box = document.createElement('p');
new MutationObserver(() => console.log('observer')).observe(box, { attributes: true });
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', () => (box.id = 'a'));
port1.addEventListener('message', () => console.log('second listener'));
port1.start();
port2.postMessage(0);
port1.dispatchEvent(new MessageEvent('message'));
