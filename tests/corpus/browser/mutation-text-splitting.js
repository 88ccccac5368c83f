// @hosts chrome firefox
// The records of splitting and joining text.
const box = document.createElement('div');
box.append('hello');
const observer = new MutationObserver(() => {});
observer.observe(box, { childList: true, characterDataOldValue: true, subtree: true });
const show = () => console.log(observer.takeRecords().map((r) => `${r.type} ${r.oldValue}`).join(), box.childNodes.length);
box.firstChild.splitText(2);
show();
box.normalize();
show();
box.firstChild.appendData('!');
document.title = 'title';
show();
