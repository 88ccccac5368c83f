import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { assertMatch, cases, describeLanes, post, spy } from "./lanes.mjs";
import { root } from "./launch.mjs";

const language = [...cases("language"), ...cases("seed").filter(({ name }) => /await|async/.test(name))];

function lastTrace() {
  const { texts, sites } = window.reply.value.header;
  const rows = sites.map((site) => [site.source, site.start, site.end, site.line, site.column].join(" "));
  return {
    steps: Array.from(new Uint8Array(window.reply.steps)),
    tables: `${[...texts, ...rows].join("\n")}\n`,
  };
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
        const { steps, tables } = await lanes.page.evaluate(lastTrace);
        assert.ok(steps.length > 0, name);
        assert.equal(
          createHash("sha256").update(Buffer.from(steps)).update(tables).digest("hex"),
          digests[index],
          name,
        );
      }
    });
  },
  { "post.html": post() + spy },
);
