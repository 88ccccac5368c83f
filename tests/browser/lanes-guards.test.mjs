import assert from "node:assert/strict";
import { test } from "node:test";
import { describeLanes } from "./lanes.mjs";

const ENDLESS = {
  "a loop": "while (true) {}",
  "a loop that catches": "for (;;) try { for (;;); } catch {} finally { continue; }",
  "a chain of microtasks": "(function again() { Promise.resolve().then(again).catch(again); })();",
  "a loop that awaits": "(async () => { while (true) await null; })();",
  "a loop in eval": "eval('for (;;);');",
  "a loop in an indirect eval": "(0, eval)('for (;;);');",
  "a loop in Function": "new Function('a', 'while (a);')(true);",
  "a loop in a string timer": "setTimeout('for (;;);');",
  "a loop in a worker": "new Worker(URL.createObjectURL(new Blob(['for (;;);'])));",
};

describeLanes("the guards", (lanes) => {
  for (const [name, code] of Object.entries(ENDLESS)) {
    test(`end ${name}`, async () => {
      const { stopped, nativeLines, verdict, judgement } = await lanes.run(`console.log("before"); ${code}`);
      assert.equal(stopped.reason, "budget");
      assert.deepEqual(nativeLines, ["before"]);
      assert.deepEqual([verdict, judgement.notes.map(({ code }) => code)], ["match", ["prefix"]]);
    });
  }

  test("end a flood of timers", async () => {
    const { nativeLines, judgement } = await lanes.run(
      "for (let i = 0; i <= 100_000; i++) setTimeout(Object); console.log('after');",
    );
    assert.deepEqual([nativeLines, judgement.cause.code], [[], "flood"]);
  });

  test("end a flood of output", async () => {
    const { nativeLines, verdict } = await lanes.run("for (let i = 0; ; i++) console.log(i);");
    assert.equal(verdict, "match");
    assert.deepEqual(nativeLines.slice(0, 2), ["0", "1"]);
  });

  test("refuse code that the model never reached", async () => {
    const { nativeLines, judgement } = await lanes.run(
      "navigator.geolocation.watchPosition; console.log('a'); eval('for (;;);'); console.log('b');",
    );
    assert.deepEqual([nativeLines, judgement.verdict], [["a"], "inconclusive"]);
  });

  test("do not start a script that they cannot reach, if it may never end", async () => {
    const { nativeLines, judgement } = await lanes.run(`console.log("a");
      document.body.append(Object.assign(document.createElement("script"), { text: "for (;;);" }));`);
    assert.deepEqual([nativeLines, judgement.cause.code], [[], "unguarded"]);
  });

  test("let a three-second busy-wait finish", () =>
    lanes.agree(
      "setTimeout(() => console.log('timer')); const end = Date.now() + 3000; while (Date.now() < end); console.log('done');",
      ["done", "timer"],
    ));

  test("do not show in toString", () => {
    const source = "async (a) => { for (;;) try { await eval(a); } catch { return (b) => b; } }";
    return lanes.agree(`console.log(String(${source})); console.log(setTimeout.name);`, [
      source,
      "setTimeout",
    ]);
  });

  test("leave an endless interval to be compared as far as it went", async () => {
    const { nativeLines, verdict } = await lanes.run("let n = 0; setInterval(() => console.log(++n), 10);");
    assert.deepEqual([nativeLines[0], verdict], ["1", "match"]);
  });

  test("do not wait ten minutes for a timer", async () => {
    const { nativeLines, judgement } = await lanes.run(
      "console.log('a'); setTimeout(console.log, 600_000, 'b');",
    );
    assert.deepEqual([nativeLines, judgement.cause.code], [["a"], "time"]);
  });

  test("do not start a snippet with a syntax error", async () => {
    const { nativeLines, judgement } = await lanes.run("console.log('a'); (");
    assert.deepEqual([nativeLines, judgement.cause.code], [[], "syntax"]);
  });
});
