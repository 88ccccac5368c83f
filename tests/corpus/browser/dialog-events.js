// @hosts chrome firefox
// A dialog takes the focus at once, and tells of its closing later.
document.body.innerHTML = '<button id="o">o</button><dialog id="d"><p>text</p><button id="i">i</button></dialog>';
for (const t of ['beforetoggle', 'toggle', 'close', 'focus']) document.addEventListener(t, (e) => console.log(t, e.target.id, e.newState), true);
o.focus();
d.showModal();
console.log('shown', d.open);
o.focus();
setTimeout(() => {
  d.close('ok');
  console.log('closed', d.open, d.returnValue, document.activeElement.id);
  setTimeout(() => console.log('timer'));
  requestAnimationFrame(() => console.log('frame'));
}, 50);
