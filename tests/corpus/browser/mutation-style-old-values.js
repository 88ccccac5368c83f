// @hosts chrome firefox
// Each write to a style is a record of the style attribute, with its old text.
const box = document.createElement('div');
new MutationObserver((records) => {
  for (const record of records) console.log(record.attributeName, record.oldValue);
  console.log(box.outerHTML);
}).observe(box, { attributeOldValue: true });
box.style.color = '#f00';
box.style.marginLeft = 0;
box.style.setProperty('--gap', '2px');
box.style.transform = 'translate(1.50px,2px)';
box.style.color = 'blue';
box.style.removeProperty('margin-left');
box.dataset.userId = 7;
delete box.dataset.userId;
box.classList.toggle('on');
box.classList.replace('on', 'off');
