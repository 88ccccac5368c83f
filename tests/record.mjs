// Records corpus cases from the installed browsers and Node.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { openBrowser } from "./record/browser.mjs";
import { openNode } from "./record/node.mjs";
import { directives } from "./record/server.mjs";

const USAGE = `Usage: node tests/record.mjs [options] FILE...

Runs each .js, .mjs or .html case on the hosts that its @hosts comment names, and
writes what they print to the .json file beside it. Other hosts' recordings stay.
A Node host really executes the file.

  --runs N       runs per case and host (default 10)
  --hosts A,B    only these of chrome, firefox, node, node10
  --add          add to the orders recorded from the same version, instead of replacing them
  --jobs N       browsers at a time (default 1; more cause more races)
  --quiet MS     a browser run ends after this long without a line (default 300)
  --node PATH    Node 24 or later (default: node on PATH)
  --node10 PATH  Node 10 (default: node10 on PATH)`;

const HOSTS = ["chrome", "firefox", "node", "node10"];

function readOptions() {
  const text = (value) => ({ type: "string", default: value });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: text("10"),
      hosts: text(HOSTS.join()),
      jobs: text("1"),
      quiet: text("300"),
      node: text("node"),
      node10: text("node10"),
      add: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const options = { ...values, hosts: checkHosts(values.hosts.split(","), "--hosts") };
  for (const name of ["runs", "jobs", "quiet"]) {
    if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} needs a whole number above 0`);
    options[name] = Number(values[name]);
  }
  // A shell pattern over a corpus folder matches the recordings too.
  return { ...options, files: positionals.filter((file) => extname(file) !== ".json") };
}

function checkHosts(hosts, where) {
  const unknown = hosts.find((host) => !HOSTS.includes(host));
  if (unknown !== undefined) throw new Error(`${where}: no host "${unknown}"; there are ${HOSTS.join(", ")}`);
  return hosts;
}

function readCase(file) {
  const kind = extname(file).slice(1);
  if (!["js", "mjs", "html"].includes(kind)) throw new Error(`${file}: a case is a .js, .mjs or .html file`);
  const source = readFileSync(file, "utf8");
  const [hosts] = directives(source, "hosts");
  if (!hosts) throw new Error(`${file}: add a comment such as "@hosts chrome firefox"`);
  return { file, kind, source, hosts: checkHosts(hosts.split(/\s+/), file) };
}

function tally(orders) {
  const distinct = new Map();
  for (const { count = 1, ...order } of orders) {
    const key = JSON.stringify(order);
    distinct.set(key, { count: count + (distinct.get(key)?.count ?? 0), ...order });
  }
  return [...distinct.values()].sort((a, b) => b.count - a.count);
}

function save({ file, kind }, host, version, results, add) {
  const path = `${file.slice(0, -kind.length)}json`;
  const all = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const kept = add && all[host]?.version === version ? all[host] : { runs: 0, orders: [] };
  all[host] = { version, runs: kept.runs + results.length, orders: tally([...kept.orders, ...results]) };
  const rows = HOSTS.filter((name) => all[name]).map((name) => `  "${name}": ${JSON.stringify(all[name])}`);
  writeFileSync(path, `{\n${rows.join(",\n")}\n}\n`);
  return all[host].orders;
}

/** Records cases on one instance of a host, until the shared iterator has none left. */
async function recordOn(host, waiting, options) {
  const real = host.startsWith("node") ? openNode(host, options[host]) : await openBrowser(host, options);
  for (const testCase of waiting) {
    try {
      const orders = save(
        testCase,
        host,
        real.version,
        await real.record(testCase, options.runs),
        options.add,
      );
      console.log(`${testCase.file} on ${host}: ${orders.map((order) => order.count).join(" + ")} runs`);
    } catch (error) {
      fail(`${testCase.file} on ${host}`, error);
    }
  }
  await real.close();
}

function fail(where, error) {
  console.error(`${where}: ${error.message}`);
  process.exitCode = 1;
}

async function main() {
  const options = readOptions();
  if (options.help || options.files.length === 0) {
    console.log(USAGE);
    process.exitCode = options.help ? 0 : 1;
    return;
  }
  const cases = options.files.map(readCase);
  for (const host of options.hosts) {
    const valid = cases.filter((testCase) => testCase.hosts.includes(host));
    const waiting = valid.values();
    const jobs = valid.slice(0, options.jobs).map(() => recordOn(host, waiting, options));
    await Promise.all(jobs).catch((error) => fail(host, error));
  }
}

await main().catch((error) => fail("record", error));
