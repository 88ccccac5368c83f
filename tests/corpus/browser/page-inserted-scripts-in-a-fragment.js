// @hosts chrome firefox
// Scripts of one fragment run in order once all of it is in, and their errors do not reach the inserter.
window.onerror = (message, file, line, column, error) => console.log('onerror', error.message);
const script = (text) => Object.assign(document.createElement('script'), { text });
new MutationObserver((records) => console.log('observer', records.length)).observe(document.body, { childList: true });
document.body.append(
  script("console.log('first sees', document.querySelectorAll('hr').length); queueMicrotask(() => console.log('microtask')); throw new Error('x')"),
  script("console.log('second')"),
  document.createElement('hr'),
);
console.log('end');
