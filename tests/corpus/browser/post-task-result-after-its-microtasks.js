// @hosts chrome firefox
// postTask settles its promise only after the callback's microtasks.
scheduler.postTask(() => {
  Promise.resolve().then(() => console.log('then 1')).then(() => console.log('then 2'));
  return 'result';
}).then(console.log);
