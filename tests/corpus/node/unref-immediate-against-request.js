// @hosts node node10
// The loop would sleep until the request ends, but something else may wake it first.
require('fs').stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate')).unref();
