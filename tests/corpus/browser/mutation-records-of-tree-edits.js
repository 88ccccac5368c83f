// @hosts chrome firefox
// How many records each way of editing children makes.
const list = document.createElement('ul');
const item = (id) => Object.assign(document.createElement('li'), { id });
const ids = (nodes) => [...nodes].map((node) => node.id ?? node.data).join('');
const observer = new MutationObserver(() => {});
observer.observe(list, { childList: true });
const attempt = (name, edit) => {
  edit();
  const records = observer.takeRecords();
  console.log(name, records.map((r) => `+${ids(r.addedNodes)} -${ids(r.removedNodes)} ${r.previousSibling?.id}/${r.nextSibling?.id}`).join(', '));
};
attempt('append', () => list.append(item('a'), item('b'), item('c')));
attempt('prepend', () => list.prepend(item('d')));
attempt('move', () => list.append(list.firstChild));
attempt('replaceChild', () => list.replaceChild(item('e'), list.children[1]));
attempt('replace by a sibling', () => list.replaceChild(list.lastChild, list.firstChild));
attempt('replaceWith', () => list.firstChild.replaceWith(item('f'), item('g')));
attempt('after', () => list.firstChild.after(item('h')));
attempt('insertAdjacentHTML', () => list.insertAdjacentHTML('beforeend', '<li id=i></li><li id=j></li>'));
attempt('outerHTML', () => (list.firstChild.outerHTML = '<li id=k></li>'));
attempt('innerHTML +=', () => (list.innerHTML += '<li id=l></li>'));
attempt('replaceChildren', () => list.replaceChildren(item('m'), item('n')));
attempt('innerText', () => (list.innerText = 'x\ny'));
attempt('textContent', () => (list.textContent = ''));
