// @hosts chrome firefox
// A worker hears of its own rejection, and has a zero timer too.
const w = new Worker(URL.createObjectURL(new Blob([`onunhandledrejection = (e) => postMessage('unhandled'); Promise.reject(); setTimeout(() => postMessage('timer')); queueMicrotask(() => postMessage('micro'));`])));
w.onmessage = (e) => console.log(e.data);
