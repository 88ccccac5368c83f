// @hosts chrome firefox
// Two callers share one request, and each reads a clone.
const inflight = {};
const get = (u) => (inflight[u] ??= fetch(u).finally(() => delete inflight[u])).then((r) => r.clone());
get('/x').then((r) => r.json()).then((d) => console.log('json', d.ok));
get('/x').then((r) => r.text()).then((d) => console.log('text', d));
console.log(Object.keys(inflight).length);
