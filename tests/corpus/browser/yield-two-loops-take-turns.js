// @hosts chrome firefox
// Two loops that yield take turns, ahead of a timer.
const loop = async (name) => {
  for (const n of [1, 2]) {
    await scheduler.yield();
    console.log(name, n);
  }
};
setTimeout(() => console.log('timeout'));
loop('a');
loop('b');
