import assert from "node:assert/strict";
import { test } from "node:test";
import { describeLanes } from "./lanes.mjs";

// cmd/twinloop/realhost tests each kind of endless code, on a model with a small budget.
describeLanes("the guards", (lanes) => {
  test("end a loop on which the model has used up its budget", async () => {
    const { stopped, nativeLines, verdict, judgement } = await lanes.run(
      `console.log("before"); while (true) {}`,
    );
    assert.equal(stopped.reason, "budget");
    assert.deepEqual(nativeLines, ["before"]);
    assert.deepEqual([verdict, judgement.notes.map(({ code }) => code)], ["match", ["prefix"]]);
  });

  test("do not start a snippet whose regular expression backtracks", async () => {
    // Only the browser backtracks on this one, and the model too on one with a look-ahead.
    const pattern = lanes.host === "chrome" ? "/^(?=(a+)+$)/" : "/^(a+)+$/";
    const code = `console.log("before");\n${pattern}.test("a".repeat(60) + "!");`;
    const { lines, stopped, nativeLines, judgement } = await lanes.run(code);
    assert.deepEqual([lines, stopped.line, nativeLines], [["before"], 2, []]);
    assert.match(judgement.cause.message, /regular expression that backtracks/);
    await lanes.agree(`console.log(${pattern}.test("a".repeat(61)), "a, b".split(/, /));`, [
      "true ['a', 'b']",
    ]);
  });

  test("keep the trace when a built-in crashes the engine", async () => {
    const code = `console.log("before");\nconst a = [];\na.push(a);\na.flat(Infinity);`;
    const { lines, stopped, nativeLines, verdict } = await lanes.run(code);
    assert.deepEqual([lines, stopped.line, nativeLines, verdict], [["before"], 4, [], "inconclusive"]);
    assert.match(stopped.message, /One operation/);
    await lanes.agree("console.log([[1]].flat());", ["[1]"]);
  });

  test("let me stop the model, and then the browser", async () => {
    const stop = () => lanes.page.$eval("twin-loop >>> button.run", (button) => button.click());
    const endless = lanes.run("for (;;) 'a'.repeat(1e7).split('');").catch(({ message }) => message);
    await lanes.shows(/Stop/);
    await stop();
    assert.match(await endless, /abort|stopped/i);

    const ticking = lanes.run("console.log('it' + 'began'); setTimeout(console.log, 15_000, 'late');");
    await lanes.shows(/itbegan.*itbegan/);
    await stop();
    assert.equal((await ticking).judgement.cause.code, "stopped");
  });

  test("take nothing from the frame that is not a record", async () => {
    const { judgement } = await lanes.run(`
      Object.defineProperty(Array.prototype, 0, { set() { Object.defineProperty(this, 0, { value: 7, enumerable: true }); } });
      console.log("a");`);
    assert.equal(judgement.cause.code, "damaged");
  });

  test("let a three-second busy-wait finish", () =>
    lanes.agree(
      "setTimeout(() => console.log('timer')); const end = Date.now() + 3000; while (Date.now() < end); console.log('done');",
      ["done", "timer"],
    ));

  test("change nothing in source that the model never saw", async () => {
    const source = `let out = "for (;;) => {" /* ) { */, n = 0;
      const twice = (a) => (b) => /\\){/.test(b) ? 0 : a * b, o = { while(a) { "use strict"; return this; } };
      class A { static { n++; } get b() { return \`\${{ c: 1 }.c}) {\`; } }
      for (const a of [1, 2]) if (a > 1) n += twice(a)(3); else do n++; while (n < 3)
      console.log(out, n, (0, o.while)(), new A().b, String(twice));`;
    const { lines, nativeLines } = await lanes.run(`const text = ${JSON.stringify(source)};
      eval(Date.now() > new Date(2026, 1) ? text + ";" : text);`);
    assert.match(lines[0], /^for \(;;\) => \{ 9 undefined 1\) \{ \(a\) =>/);
    assert.deepEqual(nativeLines, lines);
  });

  test("do not show in toString", () => {
    const source = "async (a) => { for (;;) try { await eval(a); } catch { return (b) => b; } }";
    return lanes.agree(`console.log(String(${source})); console.log(setTimeout.name);`, [
      source,
      "setTimeout",
    ]);
  });

  test("leave an endless interval to be compared as far as it went", async () => {
    const { nativeLines, verdict } = await lanes.run("let n = 0; setInterval(() => console.log(++n), 500);");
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
