// Moving through a trace, and what each step shows.

import assert from "node:assert/strict";
import { it } from "node:test";

const code = `setTimeout(function late() { console.log("timer") }, 100);
const gate = Promise.withResolvers();
async function wait() {
  const value = await gate.promise;
  console.log("got", value);
}
wait();
queueMicrotask(function soon() { gate.resolve(7) });
console.log("end");`;

export function steps(host, _visit, revisit) {
  it("shows the stack, queues and heap at a step, and the same again on the way back", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { code });
    await user.click(".predicted button", "end");
    await user.see(".running-range", "console");
    assert.deepEqual(await user.cards("Microtasks"), ["soon"]);
    assert.deepEqual(await user.cards("Web APIs"), ["late"]);
    assert.match(await user.text(".queue.waiting .card"), /setTimeout in 100 ms line 1/);
    assert.match(await user.text(".paused .card"), /wait.*awaits P1.*line 4/);
    assert.match((await user.texts(".promise"))[0], /pending.*the rest of wait/);
    const before = await user.text(".machine");

    await user.click(".predicted button", "got 7");
    assert.deepEqual(await user.cards("Call stack"), ["wait"]);
    assert.deepEqual(await user.texts(".variables .card"), ["value = 7"]);
    assert.match((await user.texts(".promise"))[0], /fulfilled 7/);
    assert.equal(await user.text(".stages [aria-current]"), "Microtasks");

    await user.click(".predicted button", "end");
    await user.press("Step forward");
    assert.notEqual(await user.text(".machine"), before);
    await user.press("Step back");
    assert.equal(await user.text(".machine"), before);
    await user.click(".queue .card", "soon");
    await user.see(".what", "Queued as a microtask: soon");
    await user.see(".because", "end of the microtask queue");
  });

  it("moves by statement, callback and turn, by keyboard, timeline and play", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { code });
    const { keyboard, mouse } = user.page;
    await user.choose("stride", "statement");
    await user.press("Step forward");
    await user.press("Step forward");
    await user.see(".what", "Run const gate");
    await user.chord("Shift", "ArrowRight");
    await user.see(".what", "starts soon");
    await keyboard.press("]");
    await user.see(".what", "starts late");
    await user.see(".position", "100 ms");
    await keyboard.press("End");
    const last = await user.step();
    await keyboard.press("Home");
    assert.equal(await user.step(), 1);

    const track = await (await user.see(".track")).boundingBox();
    const scrubToEnd = async () => {
      await mouse.move(track.x + 100, track.y + 20);
      await mouse.down();
      await mouse.move(track.x + track.width - 1, track.y + 20);
      await mouse.up();
    };
    await user.press("Zoom in");
    await scrubToEnd();
    assert.equal(await user.step(), Math.round(last / 2));
    await user.press("Zoom out");
    await scrubToEnd();
    assert.equal(await user.step(), last);

    await user.choose("speed", "16");
    await user.press("First step");
    await user.press("Play");
    await user.see(".position", `Step ${last} of ${last}`);
    await user.see('[aria-label="Play"]');
  });

  it("explains a line by its causes, and why it comes before another", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { code });
    await user.click(".predicted button", "got 7");
    assert.match(
      await user.text(".causes li"),
      /starts the rest of wait.*gate\.resolve\(7\).*starts soon.*queueMicrotask/s,
    );
    await (await user.see(".comparison select")).select("2");
    await user.see(
      ".comparison p",
      "got 7 comes before timer. When the rest of wait started, the host still held late",
    );
  });

  it("reruns as I type, and marks errors in the code", async (t) => {
    const user = await revisit(t);
    await user.type("console.log(1);\nlet = = 2");
    await user.see(".stopped", "Syntax error at line 2");
    await user.see(".cm-lintRange-error");
    await user.type('console.log(1); throw Error("on purpose")');
    await user.see(".predicted", "on purpose");
    await user.see(".cm-lintRange-error");
    assert.equal(await user.text(".stopped"), "");
  });

  it("keeps long lists short in the DOM, and reaches their ends", async (t) => {
    const user = await revisit(t);
    await user.call("predict", {
      code: "for (let i = 1; i <= 20000; i++) Promise.resolve().then(() => console.log(i))",
    });
    await user.click(".predicted button", "1");
    await user.see(".queue.microtask .more", "+19,993 more");
    await user.press("Last step");
    await user.see(".predicted", "20000");
    await user.see(".promise", "P40000");
    assert.ok((await user.texts("*")).length < 4000);
  });

  it("fits a phone and passes axe, light and dark", async (t) => {
    const user = await revisit(t);
    await user.call("run", { code });
    await user.click(".predicted button", "end");
    await user.audit();
  });

  // Only Chromium's driver can emulate the preference.
  if (host === "chrome") {
    it("moves a card from its queue to the thread, unless motion is unwelcome", async (t) => {
      const user = await revisit(t);
      await user.call("predict", { code });
      await user.choose("stride", "callback");
      for (const [value, moves] of [
        ["no-preference", true],
        ["reduce", false],
      ]) {
        await user.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
        await user.click(".predicted button", "end");
        const animated = await user.page.$eval("twin-loop", async (element) => {
          element.shadowRoot.querySelector(".step").click();
          await element.updateComplete;
          return element.shadowRoot.querySelector(".running .card").getAnimations().length > 0;
        });
        assert.equal(animated, moves);
      }
    });
  }
}
