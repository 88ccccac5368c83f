// @hosts chrome firefox
// A FileReader's events come in later tasks.
const reader = new FileReader();
for (const t of ['loadstart', 'progress', 'load', 'loadend']) reader.addEventListener(t, (e) => { console.log(t, reader.readyState, e.loaded); queueMicrotask(() => console.log('microtask')); });
reader.onload = () => { console.log(reader.result); setTimeout(() => console.log('timer of load'), 20); };
setTimeout(() => console.log('timer before'));
reader.readAsDataURL(new Blob(['hi'], { type: 'text/plain' }));
