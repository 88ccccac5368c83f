// @hosts chrome firefox
// Whether an action queues the observers' microtask, though nobody observes it.
const watched = document.createElement('p');
let notified = false;
new MutationObserver(() => (notified = true)).observe(watched, { attributes: true });
const add = (html) => document.body.insertAdjacentHTML('afterbegin', html);
const actions = {
  nothing() {},
  'insert a form': () => add('<form><input id="field"><input type="checkbox"><button>go</button></form>'),
  'insert empty details': () => add('<details id="more"></details>'),
  'insert details': () => add('<details><summary>a</summary>b</details>'),
  'create details': () => document.createElement('details'),
  'append to details': () => more.append('text'),
  'open details': () => (more.open = true),
  focus: () => field.focus(),
  blur: () => field.blur(),
  'set a value': () => (field.value = 'a'),
};
(async () => {
  for (const [name, action] of Object.entries(actions)) {
    await new Promise((resolve) => setTimeout(resolve));
    notified = false;
    action();
    queueMicrotask(() => console.log(name, notified));
    watched.id = name;
  }
})();
