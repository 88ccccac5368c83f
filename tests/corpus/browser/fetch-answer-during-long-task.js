// @hosts chrome firefox
// A response that arrives during a long task, against a zero timer set at its end.
fetch('/a?delay=10').then(() => console.log('response'));
const end = performance.now() + 100;
while (performance.now() < end);
setTimeout(() => console.log('timeout'));
