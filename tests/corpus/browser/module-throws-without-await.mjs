// @hosts chrome firefox
// A module that throws at once, against the microtasks that it queued.
addEventListener('error', ({ error }) => console.log('error', error.message));
Promise.resolve().then(() => console.log('then 1')).then(() => console.log('then 2')).then(() => console.log('then 3'));
setTimeout(() => console.log('timeout'));
throw new Error('at once');
