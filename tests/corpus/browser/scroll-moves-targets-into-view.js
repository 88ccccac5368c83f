// @hosts chrome firefox
// Scrolling a box moves its content, and the observer is told after the scroll event.
document.body.innerHTML = '<div id="s" style="height:100px;width:100px;overflow:hidden"><div style="height:300px"></div><div id="t" style="height:20px"></div></div>';
s.onscroll = () => console.log('scroll', s.scrollTop, t.getBoundingClientRect().top, t.offsetTop);
new IntersectionObserver(([entry]) => {
  console.log('in view', entry.isIntersecting);
  if (!entry.isIntersecting) s.scrollTo({ top: 9000 });
}, { root: s }).observe(t);
t.scrollTop = 5;
