// @hosts node
// captureRejections turns a listener's rejection into an error event, from a tick.
const { EventEmitter, errorMonitor } = require('events');
const bus = new EventEmitter({ captureRejections: true });
bus.on('job', async () => { throw new Error('failed'); });
bus.on(errorMonitor, () => console.log('monitor'));
bus.on('error', (error) => console.log('error', error.message));
bus.emit('job');
Promise.resolve().then(() => console.log('step 1')).then(() => console.log('step 2'));
