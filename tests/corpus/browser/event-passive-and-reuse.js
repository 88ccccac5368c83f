// @hosts chrome firefox
// A passive listener cannot cancel, and an event can be dispatched again only once it is done.
class Emitter extends EventTarget {}
class Ping extends Event {
  constructor() {
    super('ping', { cancelable: true });
    this.count = 0;
  }
}
const emitter = new Emitter();
const ping = new Ping();
emitter.addEventListener('ping', (event) => {
  event.preventDefault();
  event.stopPropagation();
  try {
    emitter.dispatchEvent(event);
  } catch (error) {
    console.log(error.name, error.code, error instanceof DOMException, ++event.count);
  }
}, { passive: true });
console.log(emitter.dispatchEvent(ping), emitter.dispatchEvent(ping));
console.log(ping.eventPhase, ping.currentTarget, ping.target === emitter, JSON.stringify(ping));
