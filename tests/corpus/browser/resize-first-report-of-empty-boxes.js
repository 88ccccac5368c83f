// @hosts chrome firefox
// Whether an element with no size gets a first report.
document.body.insertAdjacentHTML('beforeend', '<div id="none" hidden></div><span id="inline">text</span><div id="flat"></div><div id="zero" style="width: 0"></div>');
const detached = Object.assign(document.createElement('div'), { id: 'detached' });
const observer = new ResizeObserver((entries) => console.log(entries.map((entry) => `${entry.target.id} ${entry.contentRect.height}`).join()));
for (const element of [none, inline, flat, zero, detached]) observer.observe(element);
setTimeout(() => console.log('later'), 80);
