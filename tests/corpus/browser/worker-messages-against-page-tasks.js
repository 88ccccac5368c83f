// @hosts chrome firefox
// Each of a worker's messages queues a task on the page.
const w = new Worker(URL.createObjectURL(new Blob([`for (let i = 1; i <= 4; i++) postMessage(i)`])));
w.onmessage = (e) => { console.log(e.data); postMessage(e.data); }; onmessage = (e) => console.log('win', e.data);
