// @hosts chrome firefox
// A blob is read by way of another thread.
new Blob(['a', new Uint8Array([98]), new Blob(['c'])]).text().then(console.log);
setTimeout(() => console.log('timeout 0'));
setTimeout(() => console.log('timeout 80'), 80);
