// @hosts chrome firefox
// A module that rejects in a later task.
addEventListener('error', ({ error }) => console.log('error', error));
await new Promise((resolve) => setTimeout(resolve, 10));
Promise.resolve().then(() => console.log('then 1')).then(() => console.log('then 2')).then(() => console.log('then 3'));
await Promise.reject('late');
