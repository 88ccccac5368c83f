// @hosts chrome firefox
// A zero timer, a message and a posted task inside a worker.
const w = new Worker(URL.createObjectURL(new Blob([`onmessage = () => { setTimeout(() => postMessage('timer')); const c = new MessageChannel(); c.port1.onmessage = () => postMessage('port'); c.port2.postMessage(0); scheduler.postTask(() => postMessage('task')); }`])));
w.onmessage = (e) => console.log(e.data); w.postMessage(0);
