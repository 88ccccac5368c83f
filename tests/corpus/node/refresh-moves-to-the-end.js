// @hosts node node10
// A refreshed timer goes behind the others of its delay.
const first = setTimeout(() => console.log('first'), 10);
setTimeout(() => console.log('second'), 10);
first.refresh();
