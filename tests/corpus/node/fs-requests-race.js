// @hosts node node10
// Requests that are in the pool together end in any order.
const fs = require('fs');
for (const n of [1, 2, 3]) fs.stat(__filename, () => console.log('stat', n));
