// @hosts chrome firefox
// Common values are checked and reworded, and invalid ones are dropped.
const { style } = document.body;
for (const [name, value] of [
  ['color', 'RED'], ['color', '#0F0'], ['color', 'rgba(1,2,3,.5)'], ['background', 'Tomato'], ['display', 'hidden'], ['display', 'FLEX'],
  ['position', 'float'], ['visibility', 'none'], ['opacity', '.50'], ['opacity', 'none'], ['zIndex', 3], ['margin', '0 auto'], ['padding', '1px 2px 3px'],
  ['border', '1px solid red'], ['borderRadius', 0], ['transform', 'translate(0,5px) scale(2) rotate(45deg)'], ['fontWeight', 700], ['lineHeight', 1.5],
  ['left', '50%'], ['top', 'none'], ['overflow', 'auto'], ['textDecoration', 'line-through'], ['background', 'none'], ['gap', '4px'], ['borderColor', 'blue'],
]) {
  style.cssText = '';
  style[name] = value;
  console.log(name, `[${style[name]}]`, style.cssText);
}
