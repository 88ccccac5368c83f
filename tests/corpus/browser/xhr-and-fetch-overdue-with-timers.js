// @hosts chrome firefox
// Responses and a timer are all overdue after a long task.
const x = new XMLHttpRequest(); x.open('GET', '/a?delay=10');
x.onload = () => console.log('xhr'); x.send();
fetch('/b?delay=60').then(() => console.log('fetch'));
setTimeout(() => console.log('t30'), 30); setTimeout(() => console.log('t0'));
const e = performance.now() + 150; while (performance.now() < e);
