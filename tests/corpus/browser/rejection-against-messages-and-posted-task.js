// @hosts chrome firefox
// The report of a rejection is queued behind all that the script queued.
onunhandledrejection = () => console.log('unhandledrejection');
onmessage = () => console.log('window message');
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port message');
Promise.reject(0);
postMessage(0, '*');
port2.postMessage(0);
scheduler.postTask(() => console.log('background'), { priority: 'background' });
scheduler.postTask(() => console.log('user-visible'));
