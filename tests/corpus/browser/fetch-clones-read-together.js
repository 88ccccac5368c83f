// @hosts chrome firefox
// A response and its clones are read at once.
fetch('/a?delay=10').then((response) => {
  const first = response.clone(), second = response.clone();
  first.text().then(() => console.log('first clone'));
  second.text().then(() => console.log('second clone'));
  response.text().then(() => console.log('original'));
});
