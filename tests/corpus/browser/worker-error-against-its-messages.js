// @hosts chrome firefox
// The error of a worker's script, among the messages that the script sends.
const w = new Worker(URL.createObjectURL(new Blob([`postMessage('sync'); Promise.resolve().then(() => postMessage('micro')); setTimeout(() => postMessage('timer'), 30); throw new Error('x')`])));
w.onmessage = (e) => console.log(e.data);
w.onerror = (e) => { e.preventDefault(); console.log('error'); };
