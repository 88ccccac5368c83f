// @hosts chrome firefox
// Two bodies that have arrived are read in the order of the calls.
Promise.all([fetch('/a?delay=10'), fetch('/b?delay=10')]).then(([a, b]) => setTimeout(() => {
  b.json().then(() => console.log('json'));
  a.text().then(() => console.log('text'));
}, 40));
