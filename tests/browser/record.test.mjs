import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { hosts, root } from "./launch.mjs";

const folder = mkdtempSync(join(tmpdir(), "twinloop-"));
after(() => rmSync(folder, { recursive: true }));

function record(name, source, ...flags) {
  writeFileSync(join(folder, name), source);
  const command = [join(root, "tests/record.mjs"), ...flags, name];
  return spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
}

test("a recording has real clicks and declared responses, and keeps other hosts", () => {
  const other = { version: "1", runs: 1, orders: [{ count: 1, lines: ["kept"], exit: 0 }] };
  writeFileSync(join(folder, "case.json"), JSON.stringify({ node: other }));
  const source = `<!-- @hosts chrome firefox --> <!-- @click #b -->
    <!-- @response /user delay=0 status=404 body=no such user -->
    <button id="b">b</button>
    <script>
      b.onclick = ({ isTrusted }) => {
        const xhr = new XMLHttpRequest();
        xhr.open("GET", "/user", false);
        xhr.send();
        console.log(isTrusted, xhr.status, xhr.responseText);
      };
    </script>`;
  const { status, stderr } = record("case.html", source, "--runs", "2", "--hosts", hosts.join());
  assert.equal(status, 0, stderr);
  const recorded = JSON.parse(readFileSync(join(folder, "case.json"), "utf8"));
  assert.deepEqual(recorded.node, other);
  for (const host of hosts) {
    assert.deepEqual(recorded[host].orders, [{ count: 2, lines: ["true 404 no such user"] }]);
  }
});

test("a mistake in a case or a flag is named", () => {
  for (const [source, flags, message] of [
    ["", [], /add a comment such as "@hosts chrome firefox"/],
    ["// @hosts safari", [], /no host "safari"/],
    ["// @hosts chrome", ["--runs", "0"], /--runs needs a whole number/],
    ["// @hosts node10", ["--node10", process.execPath], /is not the host node10/],
  ]) {
    const { status, stderr } = record("bad.js", source, ...flags);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
