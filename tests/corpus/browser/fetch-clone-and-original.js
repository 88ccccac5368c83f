// @hosts chrome firefox
// The original is read before its clone.
fetch('/a?delay=10').then((response) => {
  const copy = response.clone();
  response.json().then(() => console.log('original'));
  copy.json().then(() => console.log('clone'));
});
