// @hosts chrome firefox
// A global var that is named after an event handler sets that handler.
var onmessage = (event) => console.log('message', event.data);
postMessage('posted', '*');
console.log('script end');
