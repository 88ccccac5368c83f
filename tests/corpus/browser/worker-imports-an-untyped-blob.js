// @hosts chrome firefox
// A worker's own script needs no type, but one that it imports may.
const toURL = (code) => URL.createObjectURL(new Blob([code]));
const library = toURL(`postMessage('library')`);
const worker = new Worker(toURL(`try { importScripts('${library}'); } catch (error) { postMessage(error.name); }`));
worker.onmessage = ({ data }) => console.log(data);
