// @hosts chrome firefox
// A worker's zero timer against a continuation and a background task.
const w = new Worker(URL.createObjectURL(new Blob([`(async () => { setTimeout(() => postMessage('timer')); await scheduler.yield(); postMessage('yield'); scheduler.postTask(() => postMessage('bg'), { priority: 'background' }); })()`])));
w.onmessage = (e) => console.log(e.data);
