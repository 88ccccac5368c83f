// Times each feature through the Go API, the command line and the page, against bare goja in the
// same run, and prints the tables of docs/performance.md. Run ./build.sh first.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scale } from "./bench/scale.mjs";
import { post } from "./browser/lanes.mjs";
import { hosts, launch, root, serve } from "./browser/launch.mjs";

const chains = {
  microtasks: (n) =>
    `let n = 0; (function next() { ++n < ${n} ? Promise.resolve().then(next) : console.log(n) })()`,
  awaits: (n) =>
    `(async () => { let sum = 0; for (let i = 0; i < ${n}; i++) sum += await i; console.log(sum) })()`,
  timers: (n) => `let n = 0; (function next() { ++n < ${n} ? setTimeout(next) : console.log(n) })()`,
  "async calls": (n) =>
    `const add = async (n) => n + 1; (async () => { let n = 0; while (n < ${n}) n = await add(n); console.log(n) })()`,
};
// Shapes that the engine was not profiled on.
const untuned = {
  "A pool of 8 workers over 5,000 jobs": `const jobs = Array.from({ length: 5000 }, (_, id) => ({ id }));
    const work = ({ id }) => new Promise((resolve) => setTimeout(() => resolve(id * 2)));
    const drain = async (done = []) => { while (jobs.length) done.push(await work(jobs.pop())); return done };
    Promise.all(Array.from({ length: 8 }, () => drain())).then((all) => console.log(all.flat().length))`,
  "5,000 retries that catch an error": `const flaky = (n) => n % 3 ? Promise.reject(new Error("no")) : Promise.resolve(n);
    const retry = (n) => flaky(n).catch(() => retry(n + 1)).finally(() => {});
    Promise.allSettled(Array.from({ length: 5000 }, (_, n) => retry(n))).then((all) => console.log(all.length))`,
  "Sorting 5,000 numbers, with no callback queued": `const merge = (a, b, out = []) => { let i = 0, j = 0;
      while (i < a.length && j < b.length) out.push(a[i] < b[j] ? a[i++] : b[j++]);
      return out.concat(a.slice(i), b.slice(j)) };
    const sort = (a) => a.length < 2 ? a : merge(sort(a.slice(0, a.length >> 1)), sort(a.slice(a.length >> 1)));
    console.log(sort(Array.from({ length: 5000 }, (_, i) => (i * 7919) % 5003)).length)`,
};
const corpus = (name) => readFileSync(join(root, "tests/corpus", name), "utf8");
const lesson = corpus("language/hand-written-promise-class.js");
const inputs = [
  ["a 29-line snippet", lesson],
  ...Object.entries(chains).flatMap(([name, make]) =>
    [10_000, 100_000].map((n) => [`${n.toLocaleString("en")} ${name}`, make(n)]),
  ),
  ...Object.entries(untuned),
];
const eightCallbacks = `const { port1, port2 } = new MessageChannel();
port1.onmessage = onmessage = (event) => console.log(event.data);
for (const n of [1, 2]) {
  setTimeout(() => console.log("timer", n));
  port2.postMessage("port " + n);
  postMessage("window " + n, "*");
  scheduler.postTask(() => console.log("task", n));
}`;

const built = (name) => join(root, ".cache/bench", name);
const go = (args, env) => execFileSync("go", args, { cwd: root, env: { ...process.env, ...env } }).toString();
go(["build", "-o", built("twinloop"), "./cmd/twinloop"]);
go(["build", "-o", built("timer"), "./tests/bench/timer"]);
go(["build", "-o", built("bare.wasm"), "./tests/bench/timer"], { GOOS: "js", GOARCH: "wasm" });

/** The shortest of three runs, in milliseconds. */
async function best(run) {
  let shortest = Number.POSITIVE_INFINITY;
  for (let i = 0; i < 3; i++) {
    const start = performance.now();
    const reported = await run();
    shortest = Math.min(shortest, typeof reported === "number" ? reported : performance.now() - start);
  }
  return shortest;
}

const ms = (time) => `${time < 10 ? time.toFixed(1) : Math.round(time).toLocaleString("en")} ms`;
const against = (time, baseline) => `${ms(time)} (${(time / baseline).toFixed(1)}×)`;
const command = (name, args, input) => execFileSync(built(name), args, { input, maxBuffer: 1 << 28 });

const rows = new Map(inputs.map(([name]) => [name, []]));
for (const [name, code] of inputs) {
  const api = JSON.parse(command("timer", [], code));
  const cli = await best(() => command("twinloop", ["run", "-"], code));
  const bare = await best(() => command("timer", ["once"], code));
  const allocated = `${(api.allocated / 2 ** 20).toFixed(1)} MB`;
  rows
    .get(name)
    .push(api.steps.toLocaleString("en"), allocated, against(api.traced, api.bare), against(cli, bare));
}
const orders = await best(() => command("twinloop", ["orders", "-", "--host", "html"], eightCallbacks));
const others = {
  "All 2,520 orders of 8 callbacks": [ms(orders)],
  "Both lanes and the verdict, for the 29-line snippet": [""],
};

const bareWorker = `${readFileSync(join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"))}
const runtime = new Go();
const ready = fetch("bare.wasm").then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.instantiate(bytes, runtime.importObject))
  .then(({ instance }) => void runtime.run(instance));
onmessage = ({ data }) => ready.then(() => postMessage(bare(data)));`;

// Keeps the engine's worker, to time what the element asks of it only after a pause in typing.
const spy = `<script>
  var baseline = new Worker("bare.js"), engine;
  Worker = class extends Worker { constructor(...args) { engine = super(...args); } };
  var ask = (worker, message, isAnswer = () => true) => new Promise((resolve) => {
    const start = performance.now();
    worker.addEventListener("message", ({ data }) => isAnswer(data) && resolve(performance.now() - start));
    worker.postMessage(message);
  });
</script>`;
const server = await serve({
  "post.html": post().replace("<script", `${spy}<script`),
  "bare.js": bareWorker,
  "bare.wasm": readFileSync(built("bare.wasm")),
});
const scales = [];
for (const host of hosts) {
  const browser = await launch(host);
  const page = await browser.newPage();
  await page.goto(`${server.url}post.html`);
  await page.evaluate(() => customElements.whenDefined("twin-loop").then(() => {}));
  let edits = 0;
  const time = (method, code) =>
    page.$eval(
      "twin-loop",
      async (element, method, properties) => {
        const start = performance.now();
        await Object.assign(element, properties)[method]();
        return performance.now() - start;
      },
      method,
      { host, code: `${code}\n// edit ${edits++}` },
    );
  const timeBare = (code) => page.evaluate((code) => ask(baseline, code), code);
  // Both programs start in the browser's quick compiler; let it finish the good one.
  for (const [, code] of inputs.filter(([name]) => !name.startsWith("100,000")))
    await Promise.all([time("predict", code), timeBare(code)]);
  for (const [name, code] of inputs) {
    rows.get(name).push(against(await best(() => time("predict", code)), await best(() => timeBare(code))));
  }
  const [searching, lanes] = Object.values(others);
  lanes.push(ms(await best(() => time("run", lesson))));
  const search = {
    type: "call",
    method: "orders",
    argument: { code: eightCallbacks, host: "html", kind: "js" },
  };
  await new Promise((resolve) => setTimeout(resolve, 2000)); // for the element's own search to end
  const listAll = (search) => ask(engine, search, ({ value }) => value?.orders?.length === 2520);
  searching.push(ms(await best(() => page.evaluate(listAll, search))));
  await page.close();
  scales.push([host, await scale(browser)]);
  await browser.close();
}
server.close();

function table(headings, entries) {
  const lines = [headings, headings.map(() => "---"), ...entries.map(([name, cells]) => [name, ...cells])];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
const pages = hosts.map((host) => `Page, ${host}`);
table(["Input", "Steps", "Allocated", "Go API", "Command line", ...pages], [...rows]);
table(["Feature", "Command line", ...pages], Object.entries(others));
for (const [host, [[, ...headings], ...traces]] of scales) {
  table(
    [`Long traces, ${host}`, ...headings],
    traces.map(([name, ...cells]) => [name, cells]),
  );
}
