// Certainty, two hosts side by side, the verdicts, pasted outputs and many runs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { root } from "../launch.mjs";

const threeTicks = readFileSync(join(root, "tests/corpus/seed/await-async-call.js"), "utf8");

const nodeRace = `setTimeout(() => console.log("timer"));
setImmediate(() => console.log("immediate"));
console.log("sync");`;

const eightCallbacks = `const { port1, port2 } = new MessageChannel();
port1.onmessage = (event) => console.log("port", event.data);
onmessage = (event) => console.log("window", event.data);
for (const n of [1, 2]) {
  setTimeout(() => console.log("timer", n));
  port2.postMessage(n);
  postMessage(n, "*");
  scheduler.postTask(() => console.log("task", n));
}`;

async function checkOutput(user, text) {
  await (await user.see(".tool textarea")).evaluate((area, value) => {
    Object.assign(area, { value }).dispatchEvent(new Event("input"));
  }, text);
  await user.click('button[name="check"]');
}

export function verdicts(_host, _visit, revisit) {
  it("sets two hosts side by side, says why they differ, and steps through either", async (t) => {
    const user = await revisit(t);
    const code = `for (const n of [1, 2]) setTimeout(() => {
      console.log("timer", n); queue(() => console.log("tick", n)) }); var queue = process.nextTick`;
    await user.call("predict", { host: "node", code });
    await user.choose("compare", "node10");
    await user.see(".contrast", "Node.js and Node.js 10 first differ at line 2");
    assert.deepEqual(await user.texts(".line.differs > *"), ["≠2", "tick 1", "timer 2"]);
    await user.click(".beside button", "tick 1");
    await user.see(".detour", "steps of Node.js 10");
    await user.see(".what", "prints tick 1");
    await user.see(".line.fresh", "3");

    await user.call("predict", { host: "chrome", compare: "chrome72", code: threeTicks });
    await user.see(".contrast", "three-tick await");
    assert.equal(await user.text(".detour"), "");
    await user.call("predict", { compare: "firefox" });
    await user.see(".contrast", "print the same");
    assert.deepEqual(await user.texts(".differs"), []);
  });

  it("says how certain the order is, and steps through each order", async (t) => {
    const user = await revisit(t);
    await user.call("run", { code: "console.log(1); queueMicrotask(() => console.log(2))" });
    await user.see(".verdict", "Guaranteed");
    await user.call("predict", {
      code: "setTimeout(console.log, 50, 'b'); setTimeout(console.log, 20, 'a')",
    });
    await user.see(".certainty", "holds unless the page stalls for about 3");
    await user.click("button", "Show the orders");
    await user.click(".choice", "late");
    await user.see(".what", "prints b");
    assert.deepEqual(await user.texts(".predicted"), ["b", "a"]);
    await user.choose("compare", "textbook");
    await user.click("button", "Share");
    const link = await (await user.see(".banner input")).evaluate((input) => input.value);
    await user.startAfresh();
    await user.page.evaluate((hash) => Object.assign(location, { hash }) && 0, new URL(link).hash);
    await user.see(".detour", "another permitted order");
    await user.see(".what", "prints b");
    await user.see(".beside", "a");
    await user.click("button", "Back to the predicted run");
    assert.deepEqual(await user.texts(".predicted"), ["a", "b"]);

    await user.call("predict", { host: "html", code: eightCallbacks });
    await user.see(".certainty", "one of 2,520 that");
    await user.click("button", "Show the orders");
    await user.press("Last page");
    assert.equal((await user.texts(".choice")).length, 4);
    await user.click(".choice", "2520");
    await user.see(".detour", "another permitted order");
    assert.deepEqual(await user.texts(".predicted"), await user.texts('.choice[aria-current="true"] samp'));
    await user.audit({ 375: "light" });
  });

  it("names the rule behind a divergence, goes to its step, and writes a report", async (t) => {
    const user = await revisit(t);
    const { verdict, lines, nativeLines } = await user.call("run", { host: "chrome72", code: threeTicks });
    assert.equal(verdict, "divergence");
    await user.see(".verdict", "three-tick await");
    assert.deepEqual(await user.texts(".line.differs > *"), ["≠5", "then 1", "outer end"]);
    await user.click("button", "Go to that step");
    await user.see(".what", "prints then 1");
    await user.click("button", "Copy a report");
    await user.see(".tool p", "report");
    const report = await (await user.see(".tool textarea")).evaluate((area) => area.value);
    const browser = await user.page.evaluate("navigator.userAgent");
    for (const part of [
      threeTicks.trim(),
      browser,
      "Host: chrome72",
      lines.join("\n"),
      nativeLines.join("\n"),
    ])
      assert.ok(report.includes(part), part);

    const frames = `for (let i = 0; i < 5; i++) setTimeout(() => {
      console.log("timer", i); requestAnimationFrame(() => console.log("frame", i)) })`;
    assert.equal((await user.call("run", { host: "textbook", code: frames })).verdict, "divergence");
    await user.see(".verdict", "must come before");
  });

  it("says whether a pasted output can happen, and how or why not, also in Chinese", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { host: "node", code: nodeRace });
    const usual = await user.texts(".predicted");
    await user.click("button", "Check an output");
    await checkOutput(user, usual.join("\n"));
    await user.see(".verdict", "It can happen. This is the output that the model predicts");
    await checkOutput(user, `sync, ${usual[2]}, ${usual[1]}`);
    await user.see(".verdict", "the setImmediate callback on line 2");
    await user.click("button", "Go to that step");
    await user.see(".what", `prints ${usual[2]}`);
    await user.click("button", "中文");
    await user.see(".verdict", "第 2 行的 setImmediate 回调");
    await checkOutput(user, "timer\nsync\nimmediate");
    await user.see(".verdict", "不可能发生");
    assert.match(await user.text(".verdict"), /还轮不到“timer”/);
    await user.click("button", "English");

    await checkOutput(user, "sync");
    await user.see(".verdict", "cannot end here");
    await user.click(".tool label");
    await user.click('button[name="check"]');
    await user.see(".verdict", "It can happen");
    await user.audit({ 375: "light" });
  });

  it("counts the orders of 50 runs, stops when I cancel, and asks for each click", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { code: "console.log(1); queueMicrotask(() => console.log(2))" });
    await user.click("button", "Run 50 times");
    await user.see(".count", "50 of 50", 300_000);
    assert.deepEqual(await user.texts(".choice"), ["50× Match. 1 2"]);
    await user.click(".choice");
    await user.see(".observed", "2");
    await user.audit({ 375: "light" });

    await user.call("predict", { code: "setTimeout(console.log, 15000, 1)" });
    await user.click("button", "Run 50 times");
    await user.see(".trial iframe");
    await user.click(".tool button", "Cancel");
    await user.see(".tool button", "Run again");
    assert.deepEqual(await user.texts("iframe"), []);

    await user.call("predict", {
      kind: "html",
      code: `<!-- @click p --><p onclick="console.log(1)" style="position: fixed; inset: 0">`,
    });
    await user.click("button", "Run 50 times");
    for (const count of [1, 2]) {
      await user.see(".tool .notice", "Click p in the page");
      await user.click(".trial iframe");
      await user.see(".choice", `${count}× Match. 1`);
    }
    await user.click(".tool button", "Cancel");
    await user.call("predict", { kind: "js", code: "" });
  });
}
