// @hosts chrome firefox
// Setting a value fires no change event.
document.body.innerHTML = '<select><option value="a">A</option><option value="b">B</option></select><textarea>x</textarea>';
const [s, t] = document.body.children;
s.onchange = () => { t.value += s.options[s.selectedIndex].text; console.log('change', t.value, t.textContent); };
s.value = 'b'; console.log('set'); s.dispatchEvent(new Event('change'));
s.add(new Option('C', 'c')); console.log(s.length);
