// @hosts chrome firefox
// Code that awaits load resumes between load and loadend.
(async () => {
  const xhr = new XMLHttpRequest();
  xhr.open('GET', '/a?delay=5');
  xhr.responseType = 'json';
  xhr.onloadend = () => console.log('loadend');
  xhr.send();
  await new Promise((resolve) => (xhr.onload = resolve));
  console.log('resumed', xhr.response.ok, xhr.getResponseHeader('content-type'));
  setTimeout(() => console.log('timeout'));
})();
