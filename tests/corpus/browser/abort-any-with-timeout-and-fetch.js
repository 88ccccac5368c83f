// @hosts chrome firefox
// A timeout that reaches a request through a combined signal.
const timeout = AbortSignal.timeout(20);
const combined = AbortSignal.any([new AbortController().signal, timeout]);
for (const [name, signal] of [['timeout', timeout], ['combined', combined]]) {
  signal.onabort = () => {
    console.log(name);
    queueMicrotask(() => console.log('microtask', name));
  };
}
fetch('/a?delay=120', { signal: combined }).catch((error) => console.log('fetch', error.name));
