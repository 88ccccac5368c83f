// @hosts chrome firefox
// An interval goes on after its callback throws.
let ticks = 0;
onerror = (message, file, line, column, error) => console.log('error', error.message);
const id = setInterval(() => {
  if (++ticks === 3) clearInterval(id);
  queueMicrotask(() => console.log('microtask', ticks));
  throw new Error(`tick ${ticks}`);
}, 15);
