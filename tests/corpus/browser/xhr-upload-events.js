// @hosts chrome firefox
// The upload's events come before the response's.
const xhr = new XMLHttpRequest();
for (const t of ['loadstart', 'progress', 'load', 'loadend']) xhr.upload.addEventListener(t, (e) => console.log('upload', t, e.loaded, e.total));
for (const t of ['loadstart', 'readystatechange', 'load']) xhr.addEventListener(t, () => console.log(t, xhr.readyState));
xhr.open('POST', '/save');
xhr.send('hello');
console.log('sent');
