// @hosts node
// An aborted readFile ends with an AbortError.
const fs = require('fs');
const controller = new AbortController();
fs.readFile(__filename, controller, (error) => {
  console.log('callback', error.name);
  fs.readFile(__filename, controller, (error) => console.log('already', error.code));
  console.log('after');
  fs.promises.readFile(__filename, controller).catch((error) => console.log('promise', error.name));
});
controller.abort();
