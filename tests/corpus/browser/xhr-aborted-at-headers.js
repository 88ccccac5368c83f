// @hosts chrome firefox
// Aborting when the headers come drops the rest of the events.
const xhr = new XMLHttpRequest();
xhr.open('GET', '/a?delay=5');
for (const type of ['readystatechange', 'progress', 'abort', 'load', 'loadend']) {
  xhr.addEventListener(type, () => {
    console.log(type, xhr.readyState);
    if (xhr.readyState === 2) xhr.abort();
  });
}
xhr.send();
