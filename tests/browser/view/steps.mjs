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
    assert.match(await user.text(".variables .card"), /^value = 7\ngate = .*outer$/);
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

    await user.call("predict", {
      code: "requestAnimationFrame(function draw() {}); setTimeout(function due() {}); Promise.reject(9).catch(console.log)",
    });
    await user.click(".predicted button", "9");
    await user.see(".promise", "rejected 9");
    assert.deepEqual([await user.cards("Timers"), await user.cards("Animation frames")], [["due"], ["draw"]]);
    assert.match(await user.text(".track"), /Tasks.*Microtasks.*Frames/);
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
    await keyboard.press("[");
    await user.see(".what", "starts (script)");
    await keyboard.press("End");
    await user.chord("Shift", "ArrowLeft");
    await user.see(".what", "starts late");
    await keyboard.press("ArrowLeft");
    await user.see(".what", 'Run console.log("got"');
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
    await keyboard.press("-");
    await scrubToEnd();
    assert.equal(await user.step(), last);

    await user.choose("stride", "step");
    await user.press("First step");
    await (await user.see(".track")).focus();
    await keyboard.press(" ");
    await user.see('[aria-label="Pause"]');
    await keyboard.press(" ");
    await user.see('[aria-label="Play"]');
    assert.ok((await user.step()) < last);
    for (const [target, text, what] of [
      [".predicted button", "end", "prints end"],
      [".queue .card", "late", "holds late"],
    ]) {
      await (await user.see(target, text)).focus();
      await keyboard.press("Enter");
      await user.see(".what", what);
    }

    await user.choose("stride", "statement");
    await user.choose("speed", "16");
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

  it("shows an outer variable only where no other could be meant", async (t) => {
    const user = await revisit(t);
    const code = `let total = 1, unused = 2, hidden = 3;
for (let i = 0; i < 2; i++) setTimeout(() => console.log("loop", i, total, {}.unused));
function make(n) { return () => console.log("made", n) }
make(1)();
const second = make(2); make(3); second();
{ let hidden = 4; queueMicrotask(() => console.log("block", hidden)) }
(function (total) { queueMicrotask(() => console.log("near", total)) })(5);
total = 6;`;
    for (const host of ["chrome", "node"]) {
      await user.call("predict", { code, host });
      const shown = {};
      for (const line of ["loop 0", "made 1", "made 2", "block", "near"]) {
        await user.click(".predicted button", line);
        await user.see(".what", line);
        shown[line] = await user.text(".variables .card code");
      }
      assert.deepEqual(shown, {
        "loop 0": "total = 6",
        "made 1": "n = 1",
        "made 2": "",
        block: "",
        near: "total = 5",
      });
    }
  });

  it("keeps the code and the printed lines in place when a run brings its notices", async (t) => {
    const user = await revisit(t);
    await user.call("predict", {
      code: `${code}\nconsole.log(document.title.length > -1);${"\n".repeat(20)}`,
    });
    const places = () =>
      Promise.all([".code", ".predicted"].map(async (part) => (await user.see(part)).boundingBox()));
    const before = await places();
    await user.call("run", {});
    await user.see(".verdict");
    assert.deepEqual(await places(), before);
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

    await user.call("predict", {
      code: `for (let i = 1; i <= 9; i++) new Worker(URL.createObjectURL(new Blob([\`console.log("w\${i}")\`])))`,
    });
    await user.click(".predicted button", "w8");
    await user.see(".loop.more", "5 more workers");
    assert.deepEqual(await user.texts(".worker h2"), ["Worker 1", "Worker 2", "Worker 3", "Worker 8"]);
  });

  it("fits a phone and passes axe, light and dark", async (t) => {
    const user = await revisit(t);
    await user.call("run", { code });
    await user.click(".predicted button", "end");
    await user.audit();
  });

  it("moves a card from its queue to the thread, unless motion is unwelcome", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { code });
    await user.choose("stride", "callback");
    for (const value of ["no-preference", "reduce"]) {
      // Only Chromium's driver can emulate the preference.
      if (host === "chrome")
        await user.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
      else
        await user.page.evaluate((value) => {
          window.realMatchMedia ??= matchMedia;
          window.matchMedia = (query) =>
            query.includes("reduced-motion")
              ? { matches: query.includes(`: ${value}`) }
              : realMatchMedia(query);
        }, value);
      await user.click(".predicted button", "end");
      const animated = await user.page.$eval("twin-loop", async (element) => {
        element.shadowRoot.querySelector(".step").click();
        await element.updateComplete;
        return element.shadowRoot.querySelector(".running .card").getAnimations().length > 0;
      });
      assert.equal(animated, value !== "reduce");
    }
  });
}
