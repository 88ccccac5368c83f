// @hosts chrome firefox
// An observer wrapped as an async iterator takes several ticks to deliver.
const box = document.createElement('div');
async function* changes() {
  for (let i = 0; i < 2; i++) {
    yield await new Promise((resolve) => new MutationObserver((records, observer) => {
      observer.disconnect();
      resolve(records.length);
    }).observe(box, { childList: true }));
  }
}
(async () => {
  for await (const count of changes()) console.log('changes', count);
})();
(async () => {
  for (let tick = 0; tick < 8; tick++) {
    console.log('tick', tick);
    box.append('x');
    await null;
  }
})();
