// @hosts chrome firefox
// A worker's source can be a data: URL.
const w = new Worker('data:text/javascript,' + encodeURIComponent('onmessage = (e) => postMessage(e.data + 1)'));
w.onmessage = (e) => console.log(e.data); w.postMessage(1); console.log('sent');
