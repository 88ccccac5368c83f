// Records the lessons that a browser cannot check from real Node. Its arguments go to tests/record.mjs:
//
//   node tests/record/lessons.mjs --runs 30 --node PATH --node10 PATH

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../browser/launch.mjs";
import { digest, hostsOf, LESSONS, ORACLES, RECORDINGS } from "../browser/lessons.mjs";

const folder = mkdtempSync(join(tmpdir(), "twinloop-"));
try {
  const rows = LESSONS.flatMap((lesson) => {
    const oracles = hostsOf(lesson).flatMap((host) => ORACLES[host] ?? []);
    if (oracles.length === 0) return [];
    const path = join(folder, lesson.id);
    writeFileSync(`${path}.js`, `${lesson.code}// @hosts ${oracles.join(" ")}\n`);
    const command = [join(root, "tests/record.mjs"), ...process.argv.slice(2), `${path}.js`];
    execFileSync(process.execPath, command, { stdio: "inherit" });
    const recorded = { digest: digest(lesson), ...JSON.parse(readFileSync(`${path}.json`, "utf8")) };
    return `  "${lesson.id}": ${JSON.stringify(recorded)}`;
  });
  writeFileSync(RECORDINGS, `{\n${rows.join(",\n")}\n}\n`);
} finally {
  rmSync(folder, { recursive: true });
}
