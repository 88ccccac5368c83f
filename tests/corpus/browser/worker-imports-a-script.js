// @hosts chrome firefox
// An imported script runs at once, and its microtasks wait for the worker's own script.
const toURL = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
const library = toURL(`postMessage('library'); queueMicrotask(() => postMessage('microtask'))`);
const worker = new Worker(toURL(`importScripts('${library}'); postMessage('worker')`));
worker.onmessage = ({ data }) => console.log(data);
