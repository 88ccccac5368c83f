// @hosts chrome firefox
// Each valid change of a style makes a record.
const b = document.body; new MutationObserver((r) => console.log(r.length)).observe(b, { attributes: true });
b.style.border = '2px dashed #f00'; b.style.transition = 'all .3s ease'; b.style.boxShadow = '0 0 4px red'; b.style.backgroundColor = `hsl(${120}, 50%, 50%)`; b.style.setProperty('--x', 1);
