// @hosts chrome firefox
// An inserted script's microtasks run before its load event.
// @response /lib.js type=text/javascript delay=30 body=console.log('lib runs'); Promise.resolve().then(() => console.log('lib micro'));
const loadScript = (src) => new Promise((ok, no) => { const s = document.createElement('script'); s.src = src; s.onload = ok; s.onerror = no; document.head.append(s); });
loadScript('/lib.js').then(() => console.log('loaded'));
console.log('requested');
