// @hosts chrome firefox
// An image's error comes with its response.
const load = (src) => new Promise((ok, no) => { const i = new Image(); i.onload = () => ok(i); i.onerror = () => no(new Error('bad ' + src)); i.src = src; });
load('/a.png?status=404').catch((e) => console.log(e.message));
setTimeout(() => console.log('timer'));
