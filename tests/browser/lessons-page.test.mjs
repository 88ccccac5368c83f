// Takes the lessons as a reader does, and holds each one to the real browser.

import assert from "node:assert/strict";
import { it } from "node:test";
import { describeLanes } from "./lanes.mjs";
import { LESSONS, outcomeOn } from "./lessons.mjs";

/** Readings of the clock differ from run to run. */
const blankReadings = (lines) => lines.map((line) => line.replace(/waited \d+/, "waited"));

describeLanes("the lessons", (lanes) => {
  for (const lesson of LESSONS.filter(({ host }) => !host)) {
    it(lesson.id, async () => {
      await lanes.open(`${lanes.server.url}#lesson=${lesson.id}`);
      const opened = (code) => document.querySelector("twin-loop").code === code;
      await lanes.page.waitForFunction(opened, { timeout: 120_000, polling: 50 }, lesson.code);
      const running = lanes.page.$eval("twin-loop", (element) => element.run());
      const selector = /@click (.*)/.exec(lesson.code)?.[1];
      if (selector) {
        await lanes.prompted(selector);
        await lanes.click(selector);
      }
      const { lines, nativeLines, verdict, errors } = await running;
      const claimed = outcomeOn(lesson, lanes.host);
      assert.deepEqual({ lines, errors }, { lines: claimed.lines, errors: [] });
      // A busy machine may stall, and the lesson then claims no more than a permitted order.
      if (claimed.certainty !== "guaranteed" && verdict === "race") return;
      assert.deepEqual(
        { verdict, lines: blankReadings(nativeLines) },
        { verdict: "match", lines: blankReadings(claimed.lines) },
      );
    });
  }
});
