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
