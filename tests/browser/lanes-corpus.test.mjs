import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { assertMatch, cases, describeLanes, post, spy } from "./lanes.mjs";
import { root } from "./launch.mjs";

const language = [...cases("language"), ...cases("seed").filter(({ name }) => /await|async/.test(name))];

/** Runs in the page, as carrying each trace out of it would take most of the test's time. */
async function digestOfLastTrace() {
  const { texts, sites } = window.reply.value.header;
  const rows = sites.map((site) => [site.source, site.start, site.end, site.line, site.column].join(" "));
  const bytes = await new Blob([window.reply.steps, `${[...texts, ...rows].join("\n")}\n`]).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

describeLanes(
  "the corpus",
  (lanes) => {
    for (const { name, code, kind, recorded } of language.filter(({ recorded }) => recorded[lanes.host])) {
      test(name, async () => {
        const { lines } = recorded[lanes.host].orders[0];
        const result = await lanes.run(code, kind);
        if (result.verdict !== "race") return assertMatch(result, lines);
        // A busy machine can stall between two setTimeout calls, which the verdict must say.
        assert.deepEqual(result.lines, lines);
        assert.ok(result.judgement.race.stall > 0);
        assert.deepEqual(result.nativeLines.toSorted(), lines.toSorted());
      });
    }

    test("a trace has the same bytes in wasm as natively", async () => {
      const all = [...language, ...cases("browser")];
      const command = ["run", "./tests/browser/digest", lanes.host, ...all.map(({ path }) => path)];
      const digests = execFileSync("go", command, { cwd: root, encoding: "utf8" }).split("\n");
      for (const [index, { name, code, kind }] of all.entries()) {
        await lanes.call("predict", code, kind);
        assert.equal(await lanes.page.evaluate(digestOfLastTrace), digests[index], name);
      }
    });
  },
  { "post.html": post() + spy },
);
