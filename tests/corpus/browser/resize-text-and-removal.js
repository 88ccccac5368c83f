// @hosts chrome firefox
// Text, hiding and removal change a size; other text of one line does not.
const box = document.body.appendChild(document.createElement('div'));
new ResizeObserver(() => console.log('resize')).observe(box);
const steps = {
  text: () => (box.textContent = 'one'),
  'other text': () => (box.textContent = 'two'),
  'second line': () => box.insertAdjacentHTML('beforeend', '<p>three</p>'),
  colour: () => (box.style.color = 'red'),
  padding: () => (box.style.padding = '4px'),
  removal: () => box.remove(),
};
(async () => {
  for (const [name, step] of Object.entries(steps)) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    console.log(name);
    step();
  }
})();
