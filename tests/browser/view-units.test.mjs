// The parts of the view that need no browser.

import assert from "node:assert/strict";
import { it } from "node:test";
import { load } from "./load.mjs";

it("has every message in Chinese, with the same arguments", async () => {
  const [{ en }, { zh }] = await Promise.all([load("view/messages/en.ts"), load("view/messages/zh.ts")]);
  const argumentsOf = (text) =>
    text
      ?.match(/\{\d\}|^/g)
      .filter(Boolean)
      .sort();
  for (const key of Object.keys(en)) assert.deepEqual(argumentsOf(zh[key]), argumentsOf(en[key]), key);
});

it("reads a place at any step as a replay from the start would", async () => {
  const { Spans } = await load("trace/spans.ts");
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const spans = new Spans();
  const present = [];
  const expected = [];
  for (let step = 0; step < 20_000; step++) {
    // The place fills and drains in waves, mostly from its ends.
    const filling = random(10) < (step % 4000 < 1900 ? 8 : 2);
    if (filling || present.length === 0) present.push({ span: spans.begin(step), step });
    else spans.end(present.splice([0, 0, -1, random(present.length)][random(4)], 1)[0].span, step);
    const steps = present.map((stay) => stay.step);
    expected.push([
      { items: steps.slice(0, 5), total: steps.length },
      { items: steps.slice(-5).reverse(), total: steps.length },
    ]);
  }
  expected.forEach((lists, step) => {
    assert.deepEqual([spans.oldest(step, 5), spans.newest(step, 5)], lists, `step ${step}`);
  });
});

it("reads an output as people write it down, and changes no line that it does not know", async () => {
  const { readPasted } = await load("verdicts/tools/pasted.ts");
  const printed = ["script start", "1", "2", "1 2", "  inner", "a, b"];
  for (const [text, lines] of [
    ["1 2\na, b", ["1 2", "a, b"]],
    ["2 1", ["2", "1"]],
    ["// 'script start', 2, 1", ["script start", "2", "1"]],
    ["script start -> 1 → 2", ["script start", "1", "2"]],
    ["1，2", ["1", "2"]],
    ['1. "script start"\n\n2. inner\n- 1 ', ["script start", "  inner", "1"]],
    ["2027-01-02T10:00:00.1234567Z \x1b[33m2\x1b[39m", ["2"]],
    ["// 1, 3", ["// 1, 3"]],
  ])
    assert.deepEqual(readPasted(text, printed).split("\n"), lines, text);
});

it("finds where two hosts first differ, but not where one was cut short", async () => {
  const { firstDifference } = await load("verdicts/difference.ts");
  const run = (lines, more) => ({ lines: [...lines], errors: [], stopped: null, ...more });
  assert.deepEqual(firstDifference(run("abc"), run("acb")), { in: "lines", index: 1 });
  assert.deepEqual(firstDifference(run("ab"), run("abc")), { in: "lines", index: 2 });
  assert.deepEqual(firstDifference(run("a"), run("a", { errors: [{ message: "x" }] })), {
    in: "errors",
    index: 0,
  });
  assert.equal(firstDifference(run("ab", { stopped: {} }), run("abc")), undefined);
  assert.equal(firstDifference(run("ab"), run("ab")), undefined);
});
