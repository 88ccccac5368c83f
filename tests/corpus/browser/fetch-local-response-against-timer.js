// @hosts chrome firefox
// Reading a Response that was made in the script takes a task too, unless it has no body.
new Response('text').text().then((text) => console.log('read', text));
new Response().text().then(() => console.log('read nothing'));
setTimeout(() => console.log('timeout'));
queueMicrotask(() => console.log('microtask'));
