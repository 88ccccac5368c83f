// @hosts node node10
// open, read and close each take one request.
const fs = require('fs');
fs.open(__filename, 'r', (error, fd) => {
  fs.read(fd, Buffer.alloc(4), 0, 4, 3, (error, count, buffer) => {
    console.log(count, buffer.toString(), fs.fstatSync(fd).isFile());
    setImmediate(() => console.log('immediate'));
    fs.close(fd, (error) => console.log('closed', error));
  });
});
