// @hosts chrome firefox
// The rest of a response arrives while a listener of its headers is busy.
const x = new XMLHttpRequest(); x.open('GET', '/a?delay=10'); x.onreadystatechange = () => { console.log(x.readyState); if (x.readyState === 2) { setTimeout(() => console.log('t')); const e = Date.now() + 40; while (Date.now() < e); } }; x.send();
