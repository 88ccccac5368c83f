// @hosts chrome firefox
// An upload ends as its response begins.
const xhr = new XMLHttpRequest();
xhr.upload.onload = () => console.log('uploaded');
xhr.onload = () => console.log('loaded');
xhr.open('POST', '/save?delay=200');
xhr.send('hello');
setTimeout(() => console.log('timer 130'), 130);
