// @hosts chrome firefox
// The task for a rejection is queued after the callback's microtasks, ahead of the next callback's timer.
onunhandledrejection = ({ reason }) => console.log('unhandledrejection', reason);
requestAnimationFrame(() => Promise.reject('first callback'));
requestAnimationFrame(() => setTimeout(() => console.log('timeout from second callback')));
