// Records the names that Node 24 and Node 10 have into engine/node/names.txt.
// Usage: node tests/record/node-surface.mjs NODE24 NODE10
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Runs as the main script of each Node, so it keeps to what Node 10 can parse.
async function collect(load, module) {
  const names = Object.getOwnPropertyNames;
  const rows = { global: names(global), require: names(load), "main-module": names(module) };
  rows.modules = load("module").builtinModules.filter((name) => !name.startsWith("internal/"));
  const withInherited = (object) => {
    const parent = Object.getPrototypeOf(object);
    return names(object).concat(parent && parent !== Object.prototype ? withInherited(parent) : []);
  };
  const addClass = (name, object) => {
    rows[name] = names(object);
    if (object.prototype) rows[`${name}.prototype`] = names(object.prototype);
  };
  const modules = `buffer console events fs fs/promises module os path perf_hooks process timers timers/promises
    url util worker_threads`;
  for (const name of modules.split(/\s+/)) if (rows.modules.includes(name)) rows[name] = names(load(name));
  const globals = `Object Function Array ArrayBuffer String Number BigInt Symbol RegExp Date Error Map Set WeakMap WeakSet
    Math JSON Reflect Buffer EventTarget Event CustomEvent MessageEvent AbortController AbortSignal MessagePort URL`;
  for (const name of globals.split(/\s+/)) if (global[name]) addClass(name, global[name]);
  const fs = load("fs");
  const handle = await fs.promises.open(module.filename, "r");
  Object.assign(rows, {
    "fs/promises": names(fs.promises),
    "fs.constants": names(fs.constants),
    "util.inspect": names(load("util").inspect),
    "process.versions": names(process.versions),
    "process.stdout": withInherited(process.stdout),
    "process.stderr": withInherited(process.stderr),
    "FileHandle.prototype": withInherited(handle),
    "Timeout.prototype": withInherited(setTimeout(() => {})),
    "Immediate.prototype": withInherited(setImmediate(() => {})),
    "Iterator.prototype": names(Object.getPrototypeOf(Object.getPrototypeOf([].keys()))),
  });
  if (global.performance) rows["Performance.prototype"] = withInherited(performance);
  if (global.MessagePort) rows["MessagePort.prototype"] = withInherited(MessagePort.prototype);
  await handle.close();
  process.stdout.write(JSON.stringify({ version: process.version, rows }));
}

function record(binary) {
  const folder = mkdtempSync(join(tmpdir(), "twinloop-"));
  try {
    const script = join(folder, "names.js");
    writeFileSync(script, `(${collect})(require, module)`);
    return JSON.parse(execFileSync(binary, ["--no-warnings", script], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [current, legacy] = process.argv.slice(2).map(record);
if (!current?.version.startsWith("v24.") || !legacy?.version.startsWith("v10.")) {
  console.error("Usage: node tests/record/node-surface.mjs NODE24 NODE10");
  process.exit(1);
}
const lines = [`# Made by tests/record/node-surface.mjs from Node ${current.version} and ${legacy.version}.`];
for (const owner of Object.keys({ ...current.rows, ...legacy.rows }).sort()) {
  const [in24, in10] = [current, legacy].map(({ rows }) => new Set(rows[owner]));
  const members = [...new Set([...in24, ...in10])]
    .sort()
    .map((name) => name + (in10.has(name) ? "" : "@24") + (in24.has(name) ? "" : "@10"));
  lines.push([owner, ...members].join(" "));
}
writeFileSync(new URL("../../engine/node/names.txt", import.meta.url), `${lines.join("\n")}\n`);
