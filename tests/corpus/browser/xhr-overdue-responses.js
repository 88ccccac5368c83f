// @hosts chrome firefox
// Two responses arrive while the page is busy.
for (const d of [40, 10]) { const x = new XMLHttpRequest(); x.onreadystatechange = () => x.readyState > 1 && console.log(d, x.readyState); x.open('GET', '/a?delay=' + d); x.send(); }
const e = performance.now() + 150; while (performance.now() < e);
