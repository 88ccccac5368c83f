// The archives that ./build.sh makes, used as an author would, outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./browser/launch.mjs";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const built = readdirSync(join(root, "dist"), { recursive: true }).sort();

test("the npm package installs, has types, and can be imported on a server", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "twinloop-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", join(root, `release/twinloop-${version}.tgz`));
  assert.deepEqual(readdirSync(join(cwd, "node_modules/twinloop/dist"), { recursive: true }).sort(), built);

  const render = `const count = () => Reflect.ownKeys(globalThis).length, before = count();
    (await import("twinloop")).upgrade("pre");
    console.log(count() - before)`;
  assert.equal(run(process.execPath, "--input-type=module", "--eval", render), "0\n");

  writeFileSync(
    join(cwd, "author.ts"),
    `import { type RunResult, upgrade } from "twinloop";
    upgrade("pre", { host: "node" })();
    const widget = document.createElement("twin-loop");
    const result: RunResult = await widget.run();
    widget.addEventListener("twinloop-step", ({ detail }) => detail.step.toFixed() + result.lines[0]);
    // @ts-expect-error
    widget.kind = "css";`,
  );
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  run(join(root, "node_modules/.bin/tsc"), ...options, "author.ts");
});

test("the archive of the site names each of its files", () => {
  const archive = readFileSync(join(root, `release/twinloop-site-${version}.zip`));
  for (const name of built) assert.ok(archive.includes(name), name);
});
