// Finds the lessons, guesses at a claim and predicts an order, as a learner does.

import assert from "node:assert/strict";
import { it } from "node:test";
import { inEachBrowser } from "./playground.mjs";

const ANSWERS = ".outputs, .transport, .tape, .loop, .heap, .running-range";

async function place(user, ...lines) {
  for (const line of lines) await user.click(".pool button", line);
  await user.click(".quiz .primary");
}

inEachBrowser("studying", (_host, visit) => {
  it("leads through the lessons and a claim, and keeps the draft", async (t) => {
    const user = await visit(t);
    await user.paste("console.log('mine')");
    await user.see(".predicted", "mine");
    assert.ok(!user.server.requests.some((path) => /course|chinese/.test(path)));

    await user.click("button.lessons");
    await user.see(".contents[open]");
    await user.audit({ 375: "dark" });
    await user.click(".contents button", "Returning a promise");
    await user.click(".heading button", "Next");
    await user.see(".heading h2", "The old three-tick await");
    assert.equal(await user.page.$eval("twin-loop", ({ compare }) => compare), "chrome72");
    await user.paste("console.log('changed')");
    await user.click(".lesson button", "Restore the lesson");
    await user.see(".predicted", "after await");

    await user.page.goto(`${user.server.url}#lesson=claim-await`);
    await user.see(".claim");
    assert.deepEqual(await user.texts(`${ANSWERS}, .point b`), []);
    await user.audit({ 375: "light" });
    await user.click(".claim button", "after await then");
    await user.see(".claim", "Your guess follows the claim");
    await user.see(".predicted", "after await");
    await user.click(".claim button", "Run it in my browser");
    await user.see(".verdict", "Match.");

    await user.click(".predicted button", "after await");
    const rule = await user.see(".because a");
    assert.match(await rule.evaluate(({ href }) => href), /#perform-a-microtask-checkpoint$/);
    await user.click(".tools button", "中文");
    await user.see(".because", "这是最早入队的微任务");
    await user.see(".point", "普通的微任务");
    await user.audit({ 1440: "dark" });

    // On a laptop, a lesson's running line, its page and its output are all in view.
    await user.page.goto(`${user.server.url}#lesson=real-and-scripted-clicks`);
    await user.see(".predicted", "real: listener A");
    await user.click(".run");
    await user.see(".prompt");
    await (await user.see(".predicted button")).click();
    for (const part of [".run", ".running-line", ".native", ".line.fresh"]) {
      const inView = await (await user.see(part)).evaluate(
        (element) =>
          new Promise((resolve) =>
            new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.9)).observe(element),
          ),
      );
      assert.ok(inView, part);
    }
    await user.audit({ 1440: "light" });

    await user.press("退出课程");
    assert.equal(await user.code(), "console.log('mine')");
    await user.page.goto(`${user.server.url}#lesson=none`);
    await user.see(".banner", "课程不存在");
  });

  it("hides the answer, finds the mistake, and takes any permitted order", async (t) => {
    const user = await visit(t);
    await user.page.setViewport({ width: 375, height: 800 });
    await user.click(".guess");
    await user.see(".pool button");
    assert.deepEqual(await user.texts(ANSWERS), []);
    await place(user, "start", "before await", "end", "timer", "then", "after await", "late");
    await user.see(".quiz .notice", "goes wrong at line 4");
    assert.match(await user.text(".quiz .notice"), /microtask queue is emptied before the next task/);
    assert.deepEqual(await user.texts(`${ANSWERS}, .slot.bad`), ["timer"]);
    await user.audit({ 375: "light" });
    await user.click(".quiz button", "Go to that step");
    await user.see(".what", "The console prints then");

    // By keyboard alone: the focus stays among the lines, and then moves to Check.
    await user.click(".quiz button", "Try again from there");
    for (const line of ["then", "after await", "timer", "late"]) {
      const presses = (await user.texts(".pool button")).indexOf(line);
      await (await user.see(".pool button")).focus();
      for (let i = 0; i < presses; i++) await user.page.keyboard.press("Tab");
      await user.page.keyboard.press("Enter");
      await user.see(".pool button:focus, .quiz .primary:focus");
    }
    await user.page.keyboard.press("Enter");
    await user.see(".quiz .notice", "Right.");

    await user.paste(
      'setTimeout(() => console.log("slow"), 100); setTimeout(() => console.log("quick"), 10)',
    );
    await user.see(".pool button", "slow");
    await place(user, "slow", "quick");
    await user.see(".quiz .notice", "Also right. The host permits it, but only if it stalls");

    await user.page.goto(`${user.server.url}#lesson=immediate-or-timeout`);
    await user.see(".pool button", "I/O: timeout");
    assert.deepEqual(await user.texts(".point b"), []);
    await place(user, "main: immediate", "main: timeout", "I/O: immediate", "I/O: timeout");
    await user.see(".quiz .notice", "Also right. It is not the usual order");
    await user.click(".quiz button", "Go to that step");
    await user.see(".what", "The console prints main: immediate");
    await user.see(".because a", "Node.js");
    await user.see(".point b");
  });
});
