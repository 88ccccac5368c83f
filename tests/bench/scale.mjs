// How the page holds up under long traces: the time to show a step, the longest task, and memory.
import { serve } from "../browser/launch.mjs";

/** Each gives about `n` steps, and strains another part of the view. */
export const SHAPES = {
  microtasks: (n) =>
    `let n = 0; (function next() { ++n < ${n / 10} ? Promise.resolve().then(next) : console.log(n) })()`,
  "printed lines": (n) =>
    `let n = 0; (function next() { console.log("line", n); console.log(-n); if (++n < ${n / 10}) queueMicrotask(next) })()`,
  "waiting promises": (n) =>
    `let open; const gate = new Promise((resolve) => { open = resolve });
for (let i = 0; i < ${n / 10}; i++) gate.then(() => i);
console.log("first"); open(); setTimeout(() => console.log("last"))`,
  "pending timers": (n) =>
    `console.log("first"); for (let i = 0; i < ${n / 8}; i++) setTimeout(() => i, (i * 7919) % 1000);
setTimeout(() => console.log("last"), 2000)`,
  "deep stacks": (n) =>
    `function down(depth) { if (depth > 0) down(depth - 1); else console.log("bottom") }
for (let i = 0; i < ${n / 20_000}; i++) setTimeout(down, 0, 5000)`,
};

/** Runs in the page: traces the code, then uses each control. Times are in milliseconds. */
export async function exercise(element, code) {
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // No timer fires during a task, so the longest gap bounds the longest task, in any browser.
  let [beat, longest] = [performance.now(), 0];
  const pulse = setInterval(() => {
    longest = Math.max(longest, performance.now() - beat);
    beat = performance.now();
  });
  const timed = async (act) => {
    await frame();
    const start = performance.now();
    await act();
    await element.updateComplete;
    element.getBoundingClientRect();
    return performance.now() - start;
  };

  const ready = await timed(() => Object.assign(element, { code }).predict());
  const steps = Number(find(".track").ariaValueMax);
  const press = (key, shiftKey) => () =>
    find(".track").dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
  const compare = () => {
    const menu = find(".comparison select");
    if (menu) Object.assign(menu, { selectedIndex: menu.length - 1 }).dispatchEvent(new Event("change"));
  };
  const acts = [
    ...Array.from({ length: 20 }, (_, i) => [
      () => Object.assign(element, { step: 1 + Math.floor(steps * ((i * 0.618) % 1)) }),
      press("ArrowLeft"),
      press("ArrowLeft", true),
      () => find(".causes li:last-child button")?.click(),
    ]).flat(),
    press("End"),
    ...Array(18).fill(press("+")),
    press("Home"),
    ...Array(18).fill(press("-")),
    () => find(".predicted button").click(),
    compare,
  ];
  const times = [];
  for (const act of acts) times.push(await timed(act));
  clearInterval(pulse);
  times.sort((a, b) => a - b);
  return { steps, ready, median: times[times.length >> 1], slowest: times.at(-1), longest };
}

/** Runs in the page. It has the engine's worker tell the size of its memory, which never shrinks, with each message. */
function watchEngine() {
  const tell = () => {
    const [instantiate, post] = [WebAssembly.instantiate, postMessage];
    let instance;
    WebAssembly.instantiate = async (...args) => (instance = await instantiate(...args));
    self.postMessage = (data, options) =>
      post({ ...data, memory: instance?.exports.mem.buffer.byteLength }, options);
  };
  window.engineBytes = 0;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [`(${tell})();`, ...parts] : parts, options);
    }
  };
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        engineBytes = Math.max(engineBytes, data.memory ?? 0);
      });
    }
  };
}

/** Megabytes in the page's heap and buffers, of which only Chromium tells, and in the engine. */
async function memoryOf(page) {
  const session = await page.createCDPSession().catch(() => undefined);
  await session?.send("HeapProfiler.collectGarbage");
  const heap = await session?.send("Runtime.getHeapUsage");
  const parts = [
    ...(heap ? [heap.usedSize + heap.backingStorageSize] : []),
    await page.evaluate("engineBytes"),
  ];
  return parts.map((bytes) => bytes / 2 ** 20);
}

/**
 * Measures each shape at 100,000 and then 1,000,000 steps, in a playground of its own. It gives the
 * rows of a table, of which the first is the headings. In brackets is the ratio to the shorter trace.
 */
export async function scale(browser) {
  const server = await serve();
  const rows = [
    ["Trace", "Steps", "Until steppable", "A step: median, slowest", "Longest task", "Memory: page + engine"],
  ];
  const whole = (value) => Math.round(value).toLocaleString("en");
  const ratio = (long, short) => `(${(long / short).toFixed(1)}×)`;
  for (const [name, make] of Object.entries(SHAPES)) {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(watchEngine);
    await page.goto(server.url);
    const measure = async (steps) => {
      await page.$eval("twin-loop", (element) => Object.assign(element, { code: "" }).predict());
      const times = await page.$eval("twin-loop", exercise, make(steps));
      // The search for other orders follows each trace, and counts towards its memory.
      const searched = () => !document.querySelector("twin-loop").shadowRoot.querySelector(".asking");
      await page.waitForFunction(searched, { polling: 100, timeout: 120_000 });
      return { ...times, memory: await memoryOf(page) };
    };
    await measure(20_000); // the browser compiles the engine and the view as they run
    const [short, long] = [await measure(100_000), await measure(1_000_000)];
    const total = ({ memory }) => memory.reduce((sum, part) => sum + part);
    rows.push([
      name,
      whole(long.steps),
      `${whole(long.ready)} ms ${ratio(long.ready, short.ready)}`,
      `${long.median.toFixed(1)}, ${long.slowest.toFixed(1)} ms`,
      `${whole(long.longest)} ms`,
      `${long.memory.map(whole).join(" + ")} MB ${ratio(total(long), total(short))}`,
    ]);
    await page.close();
  }
  server.close();
  return rows;
}
