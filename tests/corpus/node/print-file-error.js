// @hosts node node10
// An error from the thread pool has no stack, and shows its fields.
require('fs').readFile('./absent.txt', (error) => console.log(error));
