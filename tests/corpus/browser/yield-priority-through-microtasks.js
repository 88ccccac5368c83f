// @hosts chrome firefox
// Which microtasks after a background task's callback keep its priority.
const observe = (go) => {
  const node = document.createElement('p');
  new MutationObserver(go).observe(node, { attributes: true });
  node.id = 'changed';
};
const settled = () => Promise.resolve();
const pending = () => Promise.resolve().then(() => {});
const ways = {
  'then, settled': (go) => settled().then(go),
  'then, pending': (go) => pending().then(go),
  'await, settled': async (go) => go(await settled()),
  'await, pending': async (go) => go(await pending()),
  'await, settled then pending': async (go) => go(await settled(), await pending()),
  'await, pending then settled': async (go) => go(await pending(), await settled()),
  thenable: (go) => Promise.resolve({ then: go }),
  observer: observe,
  'observer after a reaction': (go) => observe(go, pending()),
  'observer from a reaction': (go) => settled().then(() => observe(go)),
  'observer, await null': (go) => observe(async () => go(await null)),
  'observer, await pending': (go) => observe(async () => go(await pending())),
  'queueMicrotask after a reaction': (go) => queueMicrotask(go, pending()),
  'queueMicrotask from a reaction': (go) => settled().then(() => queueMicrotask(go)),
  'queueMicrotask, await null': (go) => queueMicrotask(async () => go(await null)),
  'queueMicrotask, await pending': (go) => queueMicrotask(async () => go(await pending())),
  'timer, await null': async (go) => go(await new Promise((resolve) => setTimeout(resolve)), await null),
  'await null, timer': async (go) => go(await null, await new Promise((resolve) => setTimeout(resolve))),
  'yield, await null': async (go) => go(await scheduler.yield(), await null),
  'yield, observer': async (go) => observe(go, await scheduler.yield()),
};
(async () => {
  for (const [name, way] of Object.entries(ways)) {
    await new Promise((done) => {
      const probe = async () => {
        let overtaken = false;
        scheduler.postTask(() => (overtaken = true));
        await scheduler.yield();
        done(console.log(name, overtaken ? 'keeps it' : 'loses it'));
      };
      scheduler.postTask(() => void way(probe), { priority: 'background' });
    });
  }
})();
