// @hosts chrome firefox
// Which kinds of continuation keep the priority of a background task.
const ways = {
  'await null': async (go) => go(await null),
  queueMicrotask: (go) => queueMicrotask(go),
  'await of a timer': async (go) => go(await new Promise((resolve) => setTimeout(resolve, 5))),
  setTimeout: (go) => setTimeout(go),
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
      scheduler.postTask(() => way(probe), { priority: 'background' });
    });
  }
})();
