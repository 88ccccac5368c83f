// @hosts chrome firefox
// Scrolling fires one event for each scroller, before the callbacks of the next frame.
document.body.innerHTML = '<div id="s" style="height:100px;overflow:auto"><div style="height:1000px"></div></div><div style="height:5000px"></div>';
s.onscroll = () => console.log('element', s.scrollTop);
onscroll = (event) => console.log('window', event.target === document, scrollY);
scrollTo(0, 100);
s.scrollTop = 500;
scrollBy({ top: 20 });
requestAnimationFrame(() => { console.log('frame'); s.scrollTop = 500; scrollTo(0, 0); });
