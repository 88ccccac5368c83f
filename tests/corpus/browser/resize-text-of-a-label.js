// @hosts chrome firefox
// An inline block grows with its text, and shrinks when that is taken away.
const label = document.body.appendChild(document.createElement('span'));
label.style.display = 'inline-block';
label.textContent = 'a';
const texts = ['a much longer text', ''];
new ResizeObserver(() => {
  console.log('resize', label.textContent);
  if (texts.length) setTimeout(() => (label.textContent = texts.shift()), 20);
}).observe(label);
