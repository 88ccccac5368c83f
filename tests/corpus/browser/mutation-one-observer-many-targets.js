// @hosts chrome firefox
// One record for a change that two registrations match; observing again replaces the options.
const parent = document.createElement('div');
const child = parent.appendChild(document.createElement('p'));
const observer = new MutationObserver((records) => console.log(records.map((r) => `${r.type} ${r.target.localName} ${r.oldValue}`).join()));
observer.observe(parent, { attributes: true, subtree: true });
observer.observe(child, { attributeOldValue: true });
child.id = 'a';
child.id = 'b';
observer.observe(parent, { childList: true });
parent.id = 'c';
document.body.append(child);
queueMicrotask(() => {
  observer.disconnect();
  child.id = 'd';
  observer.observe(child, { attributes: true });
  child.id = 'e';
});
