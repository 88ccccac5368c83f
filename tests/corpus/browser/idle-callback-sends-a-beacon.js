// @hosts chrome firefox
// A beacon is sent in idle time, and nothing waits for it.
const events = ['view', 'click'];
const flush = () => { console.log('sent', navigator.sendBeacon('/collect', JSON.stringify(events.splice(0)))); };
'requestIdleCallback' in window ? requestIdleCallback(flush, { timeout: 2000 }) : setTimeout(flush, 1); console.log('scheduled');
