// @hosts chrome firefox
// Changes made in frame callbacks are reported after each callback.
const box = document.body.appendChild(document.createElement('div'));
new MutationObserver((records) => console.log('observer', records.map((r) => r.oldValue).join())).observe(box, { attributeFilter: ['class'], attributeOldValue: true });
for (const name of ['a', 'b']) {
  requestAnimationFrame(() => {
    box.classList.add(name);
    box.classList.toggle('odd');
    box.id = name;
    console.log('frame', name);
  });
}
