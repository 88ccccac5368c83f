// @hosts chrome firefox
// A live collection follows the tree across a timer, and a static list does not.
const list = document.body.appendChild(document.createElement('ul'));
list.innerHTML = '<li class="a">1</li> <li class="a b" id="two">2</li><!-- note --><li>3</li>';
const live = list.getElementsByClassName('a');
const fixed = list.querySelectorAll(':scope > li:is(.a, .b)');
const show = () => console.log(live.length, fixed.length, list.children.length, list.childNodes.length, list.textContent);
show();
setTimeout(() => {
  for (const item of live) item.className = '';
  show();
  fixed.forEach((item, i) => console.log(i, item.closest('ul') === list, item.nextElementSibling.textContent));
  console.log(String(live), String(fixed), list.children.two.id, live[5], live.item(5), Array.from(list.children, (item) => item.tagName).join());
});
