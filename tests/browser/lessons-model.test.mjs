// Holds the lessons, the rule links and the engine's Chinese to the model and to recordings of real Node.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { root } from "./launch.mjs";
import { digest, hostsOf, LESSONS, ORACLES, outcomeOn, RECORDINGS } from "./lessons.mjs";
import { load } from "./load.mjs";

const folder = mkdtempSync(join(tmpdir(), "twinloop-"));
const binary = join(folder, "twinloop");
before(() => execFileSync("go", ["build", "-o", binary, "./cmd/twinloop"], { cwd: root }));
after(() => rmSync(folder, { recursive: true }));

function model(command, { code, kind = "js" }, host, lines) {
  const file = join(folder, `snippet.${kind}`);
  writeFileSync(file, code);
  if (lines) writeFileSync(join(folder, "lines"), lines.join("\n"));
  const flags = lines ? ["--lines", join(folder, "lines")] : [];
  const { stdout } = spawnSync(binary, [command, file, "--host", host, "--json", ...flags], {
    encoding: "utf8",
  });
  return JSON.parse(stdout);
}

const CHINESE = /\p{Script=Han}/u;

describe("the lessons", () => {
  const recordings = JSON.parse(readFileSync(RECORDINGS, "utf8"));

  function assertRecorded(lesson, host) {
    assert.equal(recordings[lesson.id]?.digest, digest(lesson), "run tests/record/lessons.mjs");
    const { lines, certainty } = outcomeOn(lesson, host);
    const seen = recordings[lesson.id][ORACLES[host]].orders.map((order) => order.lines);
    if (certainty === "guaranteed") return assert.deepEqual(seen, [lines]);
    assert.ok(seen.length > 1, "a race is claimed, but only one order was seen");
    const verdicts = seen.map((order) => model("check", lesson, host, order).verdict);
    assert.deepEqual(verdicts.sort(), ["match", ...seen.slice(1).map(() => "race")]);
  }

  for (const lesson of LESSONS) {
    it(lesson.id, () => {
      for (const host of hostsOf(lesson)) {
        const { orders, certainty } = model("orders", lesson, host);
        assert.deepEqual({ lines: orders[0].lines, certainty }, outcomeOn(lesson, host), host);
        if (ORACLES[host]) assertRecorded(lesson, host);
        if (!lesson.believed) continue;
        // The host beside a claim is the one of which it is true.
        if (host === lesson.beside) assert.deepEqual(orders[0].lines, lesson.believed);
        else assert.notDeepEqual(orders[0].lines, lesson.believed);
      }
    });
  }

  it("have ids of their own, no spare recordings, and the same code spans in both languages", () => {
    const ids = LESSONS.map(({ id }) => id);
    assert.equal(new Set(ids).size, ids.length);
    for (const id of Object.keys(recordings)) assert.ok(ids.includes(id), id);
    const spans = (text) => new Set(text.match(/`[^`]*`/g));
    for (const { id, setup, point } of LESSONS) {
      for (const { en, zh } of [setup, point]) {
        assert.match(zh, CHINESE, id);
        assert.deepEqual(spans(zh), spans(en), id);
      }
    }
  });
});

it("predict mode deals every line once, and never in the order of the answer", async () => {
  const { deal } = await load("predict/deal.ts");
  const pairs = ["ab", "ba", "aab", "aba", "baa", "123", "321"].map((letters) => [...letters]);
  for (const lines of [...pairs, ...LESSONS.map(({ lines }) => lines).filter(({ length }) => length > 1)]) {
    const dealt = deal(lines);
    assert.deepEqual(new Set(dealt), new Set(lines.keys()));
    assert.notDeepEqual(
      dealt.map((line) => lines[line]),
      lines,
    );
  }
});

/** What only looks like a sentence of the engine's, or is translated by a code that does not stand beside it. */
const UNTRANSLATED = [
  "{0}",
  "Uncaught {0}",
  "ResizeObserver loop completed with undelivered notifications.",
  "Unexpected token 'export'. {0}",
  "Unexpected token '<'. {0}",
  "This host has the three-tick await. {0}",
  "The output may depend on the machine: its environment, address, locale, time zone, stack size or the host's internals.",
];

/** Labels that look like words, but name an API or an event. */
const NAMES = [
  ..."await then catch eval worker callbackify".split(" "),
  ..."close error hashchange load message mousedown mousemove popstate toggle".split(" "),
  ...["rejectionhandled", "unhandledrejection", "fetch {0}", "XMLHttpRequest {0}"],
];

/** These are about the model itself, so no standard has a rule for them. */
const UNLINKED = ["cut-short", "missing-file"];

/** Asserts that a table has just these wordings, but for those that stay, and the same blanks in Chinese. */
function assertCovers(table, wordings, staying) {
  const said = new Map(
    wordings.map(({ text, place }) => {
      let blanks = 0;
      return [text.replace(/^SyntaxError: /, "").replace(/\{\}/g, () => `{${blanks++}}`), place];
    }),
  );
  const missing = [...said].filter(([text]) => !Object.hasOwn(table, text) && !staying.includes(text));
  const unused = Object.keys(table).filter((text) => !said.has(text));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  const blanksOf = (text) => new Set(text.match(/\{\d\}/g));
  for (const [english, chinese] of Object.entries(table))
    assert.deepEqual(blanksOf(chinese), blanksOf(english), english);
}

describe("the engine's own words", async () => {
  const modules = ["links", "chinese", "sentences.zh", "phrases.zh", "labels.zh"].map(
    (name) => `rules/${name}.ts`,
  );
  const { LINKS, REASONS, SENTENCES, PHRASES, LABELS, MISHAPS, sentence, label, zh, detailsOf } =
    Object.assign(
      {},
      ...(await Promise.all([...modules, "view/messages/zh.ts", "trace/details.ts"].map(load))),
    );
  const sourceIn = (directory) =>
    readdirSync(join(root, directory), { recursive: true })
      .filter((name) => /(?<!_test)\.(go|ts)$/.test(name))
      .map((name) => readFileSync(join(root, directory, name), "utf8"))
      .join("\n");
  const source = sourceIn("engine");
  const codes = (kind) =>
    Array.from(source.matchAll(new RegExp(`= ${kind}\\("([^"]+)", "`, "g")), ([, code]) => code);
  const reasons = codes("reason");
  const queues = codes("queue").map((code) => `queue.${code}`);

  it("have Chinese for each reason and queue, and for no other", () => {
    assert.deepEqual(new Set(Object.keys(REASONS)), new Set(reasons));
    assert.deepEqual(new Set(Object.keys(zh).filter((key) => key.startsWith("queue."))), new Set(queues));
    for (const text of Object.values(REASONS)) assert.match(text, CHINESE);
  });

  it("have a link for each reason and queue, and for no other", () => {
    assert.deepEqual([...LINKS.keys(), ...UNLINKED].sort(), [...reasons, ...queues].sort());
    for (const { href, source } of LINKS.values()) assert.ok(source && href.startsWith("https://"), href);
  });

  it("have a name in Chinese for each thing that the host notes", () => {
    const noted = Array.from(source.matchAll(/\.Note\(trace\.(\w+)/g), ([, name]) => name);
    assert.ok(noted.length > 5);
    for (const name of noted) {
      const key = `note.${new RegExp(`\\b${name} += reason\\("([^"]+)`).exec(source)[1]}`;
      assert.ok(key in zh, `add ${key} to site/src/view/messages`);
    }
  });

  const wordings = JSON.parse(
    execFileSync("go", ["run", "./tests/browser/sentences", "engine"], { cwd: root }),
  );
  for (const [phrase, file, table] of [
    [false, "sentences.zh.ts", SENTENCES],
    [true, "phrases.zh.ts", PHRASES],
  ]) {
    it(`are all in site/src/rules/${file}, which has no others`, () => {
      const said = wordings.filter((wording) => wording.phrase === phrase && !wording.code && !wording.trace);
      assertCovers(table, said, UNTRANSLATED);
    });
  }

  it("are all in site/src/rules/labels.zh.ts, where they label a job or a script", () => {
    const frames = Array.from(source.matchAll(/name: "(\(\w+\))"/g), ([, text]) => ({ text }));
    const labels = wordings.filter(({ trace, text }) => trace === "label" && /^[a-z]+$| /.test(text));
    assertCovers(LABELS, [...labels, ...frames], NAMES);
    assert.equal(label("load module", "network"), "加载 module");
    assert.equal(label("XMLHttpRequest timeout", "network"), undefined);
  });

  it("are all there too, where the page words a failure or an obstacle", () => {
    const said = /(?:obstacle\("\w+", |Error\(|EngineError\(.*|\?\? |fail\()["`]([^"`\n]* [^"`\n]*)["`]\)/g;
    const texts = [sourceIn("site/src/engine"), sourceIn("site/src/native/runtime")].flatMap((source) =>
      Array.from(source.matchAll(said), ([, text]) => ({ text: text.replace(/\$\{.*?\}/g, "{}") })),
    );
    // A sentence there is thrown at the snippet.
    assertCovers(
      MISHAPS,
      texts.filter(({ text }) => !text.endsWith(".")),
      [],
    );
  });

  it("are told from the snippet's own in each detail of a note", () => {
    const details = wordings.filter(({ trace }) => trace === "detail");
    assert.ok(details.length > 6);
    // Node's warnings stay as Node words them.
    for (const { text, place } of details.filter(({ text }) => /(?<!^Warning:.*) /.test(text))) {
      const filled = text.replace("={}", '="x"').replaceAll("{}", "x");
      const read = ["paint", "dispatch-from-loop", "target-phase"].flatMap((reason) =>
        detailsOf(reason, filled),
      );
      const known = ({ form, values }) => `detail.${form}` in zh && !values.join().includes(" ");
      assert.ok(read.some(known), `teach site/src/trace/details.ts "${text}", of ${place}`);
    }
    const read = (...step) => detailsOf(...step).map(({ form, values }) => [form, ...values].join("|"));
    assert.deepEqual(read("dispatch-from-script", "look at me at p"), ["event|look at me|p"]);
    assert.deepEqual(
      read(
        "paint",
        'p#a b holds it holds <i style="a: 1; b: 2">; i title="x; b is empty"; b is empty; and more',
      ),
      ['holds|p#a b|it holds <i style="a: 1; b: 2">', 'attribute|i|title="x; b is empty"', "empty|b", "more"],
    );
  });

  it("have Chinese for each remark of a verdict, by its code", () => {
    const remarks = wordings.filter(({ code }) => code);
    assert.ok(remarks.length > 30);
    const prefixes = ["rule", "race", "remark", "cause", "note.verdict", "certainty.text"];
    // A page sees no exit status.
    const known = ({ code }) => code === "exit" || prefixes.some((prefix) => `${prefix}.${code}` in zh);
    assert.deepEqual(
      remarks.filter((remark) => !known(remark)),
      [],
    );
  });

  for (const [host, code] of [
    ["chrome", "setImmediate(() => {})"],
    ["chrome", "indexedDB.x"],
    ["chrome", "setInterval(() => {}, 1e6)"],
    ["chrome", "console.log（1）"],
    ["chrome", "console.log(“a”)"],
    ["chrome", "let a: number = 1"],
    ["chrome", "await f()"],
    ["chrome", "import a from 'a'"],
    ["chrome", "```js\nf()\n```"],
    ["chrome", "export {}"],
    ["chrome", "new TextDecoder('latin1')"],
    ["chrome", "// @click ["],
    ["chrome", "// @click"],
    ["chrome", "// @click #none"],
    ["chrome", "// @response /a delay=x"],
    ["node", "document.title"],
    ["node", "require('left-pad')"],
    ["node", "require('fs').readFileSync('a.txt')"],
    ["node10", "queueMicrotask(() => {})"],
  ]) {
    it(`are in Chinese for ${JSON.stringify(code)} on ${host}`, () => {
      const { stopped, errors } = model("run", { code }, host);
      const english = stopped?.message.replace(/^SyntaxError: /, "") ?? errors[0].hint;
      assert.match(sentence(english) ?? english, CHINESE);
      assert.doesNotMatch(sentence(english), /\b(is|no|or|the|needs)\b/);
    });
  }
});
