// @hosts chrome firefox
// A cached answer comes in a microtask, ahead of a timer.
localStorage.clear();
async function get(url) {
  const hit = localStorage.getItem(url);
  if (hit) { console.log('cache'); return JSON.parse(hit); }
  const data = await (await fetch(url)).json();
  localStorage.setItem(url, JSON.stringify(data));
  console.log('network');
  return data;
}
get('/u').then(() => { setTimeout(() => console.log('timer')); return get('/u'); }).then((d) => console.log(d.ok, localStorage.length));
