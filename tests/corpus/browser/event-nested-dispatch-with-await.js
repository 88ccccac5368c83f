// @hosts chrome firefox
// Nested dispatches finish before any awaited code, and window.event follows the nesting.
const [outer, inner] = [document.createElement('div'), document.createElement('p')];
outer.append(inner);
outer.addEventListener('open', async (event) => {
  console.log('open', event.eventPhase);
  inner.dispatchEvent(new Event('opened', { bubbles: true }));
  console.log('back in', window.event.type);
  await null;
  console.log('open resumed', event.composedPath().length);
});
outer.addEventListener('opened', async () => {
  console.log('in', window.event.type);
  await Promise.resolve();
  console.log('opened resumed');
});
Promise.resolve().then(() => inner.dispatchEvent(new Event('open', { bubbles: true }))).then((result) => console.log('result', result));
