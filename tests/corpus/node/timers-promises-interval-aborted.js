// @hosts node
// An interval iterator that is aborted while it waits.
const { setInterval: every } = require('timers/promises');
const controller = new AbortController();
every(50, 1, controller).next().catch((error) => console.log(error.name));
controller.abort();
let chain = Promise.resolve();
for (let i = 1; i <= 5; i++) chain = chain.then(() => console.log('step', i));
