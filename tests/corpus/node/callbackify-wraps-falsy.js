// @hosts node node10
// callbackify turns a falsy reason into an error, and promisify keeps this.
const { callbackify, promisify } = require('util');
const failing = callbackify(function load() { return Promise.reject(null); });
failing((error) => console.log(error.code, error.reason, failing.name, failing.length));
const object = { n: 1, get: promisify(function get(callback) { callback(null, this.n, 2); callback('late'); }) };
object.get().then(console.log);
promisify(() => { throw 'thrown'; })().catch(console.log);
const custom = Object.assign(() => {}, { [promisify.custom]: () => 'mine' });
console.log(promisify(custom)(), object.get.name);
