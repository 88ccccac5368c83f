// @hosts chrome firefox
// @response /down fail delay=5
// The events of a request that fails, and of one that times out.
for (const [url, timeout] of [['/down', 0], ['/slow?delay=200', 80]]) {
  const xhr = new XMLHttpRequest();
  xhr.open('GET', url);
  xhr.timeout = timeout;
  for (const type of ['readystatechange', 'load', 'error', 'timeout', 'loadend']) {
    xhr.addEventListener(type, () => console.log(type, xhr.readyState, xhr.status));
  }
  xhr.send();
}
