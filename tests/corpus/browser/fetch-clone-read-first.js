// @hosts chrome firefox
// A clone is read before its original, as a logging wrapper does.
fetch('/a?delay=10').then((response) => {
  response.clone().text().then(() => console.log('clone'));
  return response.json();
}).then(() => console.log('original'));
