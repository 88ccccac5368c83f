// @hosts chrome firefox
// A new hash fires hashchange in a task; pushState fires nothing; going back takes a while.
const show = (e) => console.log(e.type, location.hash, e.type === 'popstate' ? JSON.stringify(e.state) : new URL(e.newURL).hash);
addEventListener('hashchange', show);
addEventListener('popstate', show);
setTimeout(() => console.log('timer before'));
location.hash = 'a';
console.log('set');
location.hash = '#a';
location.hash = '#b';
setTimeout(() => console.log('timer after'));
history.pushState({ n: 1 }, '', '/one?x=1');
history.pushState({ n: 2 }, '', '/two#c');
console.log(location.pathname, history.state.n);
setTimeout(() => { history.back(); console.log('back', location.pathname); setTimeout(() => console.log('timer after back')); }, 50);
