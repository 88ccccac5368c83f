// @hosts node
// The results of allSettled and any.
const sleep = require('timers/promises').setTimeout;
Promise.allSettled([sleep(5, { id: 1, tags: ['a'] }), Promise.reject('no'), 3]).then(console.log);
Promise.any([Promise.reject(1), Promise.reject(2)]).catch((error) => console.log(error.name, error.errors));
