// @hosts chrome firefox
// abort fires nothing unless a request is under way.
const xhr = new XMLHttpRequest();
xhr.onabort = xhr.onloadend = xhr.onreadystatechange = ({ type }) => console.log(type, xhr.readyState);
xhr.open('GET', '/a?delay=5');
xhr.abort();
console.log('state', xhr.readyState);
xhr.onload = () => setTimeout(() => {
  xhr.abort();
  console.log('state', xhr.readyState, xhr.status);
});
xhr.send();
