// @hosts chrome firefox
// A synchronous request holds back an asynchronous one that ends meanwhile.
const early = new XMLHttpRequest();
early.open('GET', '/a?delay=20');
early.onload = () => console.log('async load');
early.send();
const blocking = new XMLHttpRequest();
blocking.open('GET', '/b?delay=80', false);
blocking.onloadstart = blocking.onprogress = blocking.onloadend = ({ type }) => console.log('sync', type);
blocking.send();
console.log('returned', early.readyState);
