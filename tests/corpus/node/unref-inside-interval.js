// @hosts node node10
// An interval that unrefs itself runs no more.
const interval = setInterval(() => { console.log('round'); interval.unref(); }, 10);
