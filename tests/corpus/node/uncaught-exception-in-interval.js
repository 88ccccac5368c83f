// @hosts node node10
// Node 24 restarts an interval that throws; Node 10 does not.
let rounds = 0;
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const interval = setInterval(() => {
  if (++rounds === 3) clearInterval(interval);
  throw new Error('round ' + rounds);
}, 5);
process.on('exit', () => console.log('exit', rounds));
