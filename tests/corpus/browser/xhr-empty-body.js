// @hosts chrome firefox
// A response with no body never reaches the loading state.
const xhr = new XMLHttpRequest();
xhr.open('GET', '/a?delay=5&status=204');
for (const type of ['readystatechange', 'progress', 'load']) {
  xhr.addEventListener(type, () => console.log(type, xhr.readyState));
}
xhr.send();
