// @hosts chrome firefox
// Changes to open share one toggle event, which comes in a task.
const details = document.body.appendChild(document.createElement('details'));
details.ontoggle = (event) => console.log('toggle', event.oldState, event.newState);
new MutationObserver((records) => console.log('observer', records.length)).observe(details, { attributes: true });
details.open = true;
details.open = false;
details.open = true;
queueMicrotask(() => console.log('microtask'));
setTimeout(() => {
  console.log('timeout');
  details.open = false;
}, 30);
