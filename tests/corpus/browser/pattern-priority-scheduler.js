// @hosts chrome firefox
// A scheduler that runs one task for each message, most urgent first.
const isInputPending = typeof navigator !== 'undefined' && navigator.scheduling !== undefined && navigator.scheduling.isInputPending !== undefined ? navigator.scheduling.isInputPending.bind(navigator.scheduling) : null;
const queue = []; let running = false;
const channel = new MessageChannel();
channel.port1.onmessage = () => {
  const task = queue.sort((a, b) => a.p - b.p).shift();
  task.cb();
  if (queue.length) channel.port2.postMessage(null); else running = false;
};
function schedule(p, cb) { queue.push({ p, cb }); if (!running) { running = true; channel.port2.postMessage(null); } }
schedule(3, () => console.log('normal'));
schedule(1, () => { console.log('immediate'); schedule(2, () => console.log('blocking')); Promise.resolve().then(() => console.log('effect')); });
schedule(5, () => console.log('idle'));
