// @hosts firefox
const el = document.createElement('div');
new MutationObserver((rs) => console.log(rs.map((r) => r.oldValue).join(' / '))).observe(el, { attributeOldValue: true });
el.style.color = 'red';
el.style.top = '1px';
el.style.removeProperty('top');
el.removeAttribute('style');
