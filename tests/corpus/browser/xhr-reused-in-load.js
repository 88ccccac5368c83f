// @hosts chrome firefox
// A request that is opened again from its own load listener.
const xhr = new XMLHttpRequest();
let sent = 0;
const send = () => {
  xhr.open('GET', `/a?delay=5&n=${++sent}`);
  xhr.send();
};
xhr.onloadstart = xhr.onloadend = ({ type }) => console.log(type, sent, xhr.readyState);
xhr.onload = () => sent < 2 && send();
send();
