// @hosts chrome firefox
// A handler added by a timer's timer is too late.
onunhandledrejection = () => console.log('unhandledrejection');
onrejectionhandled = () => console.log('rejectionhandled');
const failed = Promise.reject(0);
setTimeout(() => setTimeout(() => {
  setTimeout(() => console.log('timeout before'));
  failed.catch(() => console.log('caught'));
  setTimeout(() => console.log('timeout after'));
}));
