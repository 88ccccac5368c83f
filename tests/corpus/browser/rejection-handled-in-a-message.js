// @hosts chrome firefox
// A handler added in a message that was posted by the same script.
onunhandledrejection = () => console.log('unhandledrejection');
onrejectionhandled = () => console.log('rejectionhandled');
const failed = Promise.reject(0);
onmessage = () => failed.catch(() => console.log('caught'));
postMessage(0, '*');
