// @hosts node
// A promise timer with a signal resumes five microtasks later than one without.
const timers = require('timers/promises');
const { signal } = new AbortController();
const steps = () => { let chain = Promise.resolve(); for (let i = 1; i <= 7; i++) chain = chain.then(() => console.log('step', i)); };
const controller = new AbortController();
timers.setImmediate('immediate', controller).catch((error) => console.log(error.name));
controller.abort();
steps();
timers.setTimeout(5, 'slept', { signal }).then(console.log);
timers.setTimeout('5').catch((error) => console.log(error.code));
