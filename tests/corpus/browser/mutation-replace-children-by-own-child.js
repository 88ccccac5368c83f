// @hosts chrome firefox
// The records when a list is re-ordered with its own children.
const list = document.createElement('ul');
list.innerHTML = '<li>a</li><li>b</li><li>c</li>';
const observer = new MutationObserver(() => {});
observer.observe(list, { childList: true });
const text = (nodes) => [...nodes].map((node) => node.textContent).join('');
const show = () => console.log(observer.takeRecords().map((r) => `+${text(r.addedNodes)}-${text(r.removedNodes)}`).join(), list.textContent);
list.append(...[...list.children].reverse());
show();
list.insertBefore(list.firstChild, list.firstChild);
show();
list.insertBefore(list.firstChild, list.children[1]);
show();
list.replaceChildren(list.lastChild, list.firstChild);
show();
list.replaceChildren(list.lastChild);
show();
