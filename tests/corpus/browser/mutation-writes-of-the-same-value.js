// @hosts chrome firefox
// Which writes that change nothing still make a record.
const box = document.body.appendChild(document.createElement('div'));
box.textContent = 'a';
box.className = 'x';
box.style.width = '1px';
const observer = new MutationObserver(() => {});
observer.observe(box, { attributes: true, childList: true, characterData: true, subtree: true });
const attempt = (name, write) => {
  write();
  console.log(name, observer.takeRecords().map((r) => `${r.type} +${r.addedNodes.length} -${r.removedNodes.length}`).join());
};
attempt('same textContent', () => (box.textContent = 'a'));
attempt('other textContent', () => (box.textContent = 'b'));
attempt('same innerHTML', () => (box.innerHTML = 'b'));
attempt('other innerHTML', () => (box.innerHTML = 'c'));
attempt('same innerText', () => (box.innerText = 'c'));
attempt('other innerText', () => (box.innerText = 'd'));
attempt('same data', () => (box.firstChild.data = 'd'));
attempt('same nodeValue', () => (box.firstChild.nodeValue = 'd'));
attempt('text of a text', () => (box.firstChild.textContent = 'd'));
attempt('add a present class', () => box.classList.add('x'));
attempt('remove a missing class', () => box.classList.remove('y'));
attempt('forced toggle', () => box.classList.toggle('x', true));
attempt('same style', () => (box.style.width = '1px'));
attempt('invalid style', () => (box.style.width = 5));
attempt('remove a missing style', () => (box.style.height = ''));
attempt('same cssText', () => (box.style.cssText = 'width: 1px'));
attempt('remove a missing attribute', () => box.removeAttribute('title'));
attempt('hidden twice', () => (box.hidden = box.hidden = true));
attempt('append the last child', () => box.append(box.lastChild));
attempt('empty', () => (box.innerHTML = ''));
attempt('empty again', () => (box.textContent = ''));
attempt('append nothing', () => box.append());
