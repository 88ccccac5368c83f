// The element's contract, and both lanes as the page shows them.

import assert from "node:assert/strict";
import { it } from "node:test";

const post = `<!doctype html><html lang="en"><title>A post</title>
<script>
  const touched = [];
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get: () => void touched.push(name) });
  }
</script>
<script type="module" src="twinloop.js"></script>
<twin-loop host="html"><pre><code>setTimeout(() =&gt; console.log(1 &lt; 2))</code></pre></twin-loop>`;

const order = 'setTimeout(() => console.log("c")); queueMicrotask(() => console.log("b")); console.log("a")';

export function element(host, visit, revisit) {
  it("is a quiet guest in a post, and reads its code block", async (t) => {
    const user = await visit(t, "post.html", { "post.html": post });
    await user.see(".opener");
    assert.equal(await user.code(), "setTimeout(() => console.log(1 < 2))");
    assert.deepEqual(
      user.server.requests.filter((path) => /engine|editor/.test(path)),
      [],
    );

    await user.page.evaluate(() => {
      window.heard = {};
      for (const name of ["edit", "result", "verdict"])
        document.addEventListener(`twinloop-${name}`, ({ detail }) =>
          Object.assign(heard, { [name]: detail }),
        );
    });
    await user.click(".opener");
    await user.see(".predicted", "true");
    assert.deepEqual(await user.page.evaluate("heard"), {
      result: { lines: ["true"], errors: [], exit: 0, stopped: null },
    });
    await user.click(".listing");
    await user.type("console.log(6 * 7)");
    await user.see(".predicted", "42");
    await user.click(".run");
    await user.see(".verdict");
    assert.deepEqual(await user.page.evaluate("[heard.edit, heard.result.lines, heard.verdict.verdict]"), [
      { code: "console.log(6 * 7)", host: "html", kind: "js" },
      ["42"],
      "match",
    ]);
    assert.deepEqual(await user.page.evaluate("[touched, location.hash, document.title]"), [
      [],
      "",
      "A post",
    ]);
  });

  it("predicts and runs right after its properties are set, again and again", async (t) => {
    const user = await revisit(t);
    assert.equal(await user.page.$eval("twin-loop", (element) => element.host), host);
    assert.deepEqual(await user.call("predict", { code: order }), {
      lines: ["a", "b", "c"],
      errors: [],
      exit: 0,
      stopped: null,
    });
    for (const [kind, code, lines] of [
      ["js", order, ["a", "b", "c"]],
      ["js", order, ["a", "b", "c"]],
      ["mjs", "console.log(await 1)", ["1"]],
      ["html", "<p>x</p><script>console.log(document.querySelector('p').textContent)</script>", ["x"]],
    ]) {
      const result = await user.call("run", { kind, code });
      assert.deepEqual([result.lines, result.nativeLines, result.verdict], [lines, lines, "match"]);
    }

    const overlapping = await user.page.$eval("twin-loop", (element) =>
      Promise.all(
        [1, 2, 3].map(
          async (n) =>
            (await Object.assign(element, { kind: "js", code: `console.log(${n})` }).predict()).lines,
        ),
      ),
    );
    assert.deepEqual(overlapping, [["1"], ["2"], ["3"]]);
    await user.see(".predicted", "3");
    assert.deepEqual(
      await user.texts(".observed"),
      [""],
      "the browser's lines went with the code that printed them",
    );
  });

  it("shows both outputs with a verdict, and marks the first difference", async (t) => {
    const user = await revisit(t);
    await user.paste(`${order}; console.log("<b>text</b>")`);
    await user.click("button", "Run");
    await user.see(".verdict", "Match");
    assert.deepEqual(await user.texts(".observed"), ["a", "<b>text</b>", "b", "c"]);
    assert.deepEqual(await user.texts(".predicted"), await user.texts(".observed"));

    await user.press("Stop the snippet and close its page");
    assert.deepEqual(await user.texts("iframe"), []);
    await user.see(".verdict", "Match");

    await user.choose("host", "chrome72");
    await user.paste(
      'console.log(0); (async () => { await Promise.resolve(); console.log("await") })(); Promise.resolve().then(() => console.log("then"))',
    );
    await user.chord("Control", "Enter");
    await user.see(".verdict", "first differ at line 2");
    assert.deepEqual(await user.texts(".line.differs > *"), ["≠2", "then", "await"]);
    await user.click("button", "Go to that step");
    await user.see(".what", "The console prints then");
  });

  it("asks for each @click, and a further real click grows both outputs", async (t) => {
    const user = await revisit(t);
    const code = '<!-- @click #b --><button id="b" onclick="console.log(\'pressed\')">press</button>';
    await user.call("predict", { kind: "html", code });
    await user.click("button", "Run");
    await user.see(".prompt", "#b");
    const frame = await (await user.see(".native iframe"))
      .contentFrame()
      .then((outer) => outer.childFrames()[0]);
    const place = await (await user.see(".native")).boundingBox();
    await frame.click("#b");
    await user.see(".verdict", "Match");
    assert.deepEqual(await (await user.see(".native")).boundingBox(), place, "the frame holds still");
    await frame.click("#b");
    await user.see('.line[aria-rowindex="3"] .predicted', "pressed");
    await user.see('.line[aria-rowindex="3"] .observed', "pressed");
  });

  it("still runs the browser's lane where the model stops, and stops on request", async (t) => {
    const user = await revisit(t);
    const result = await user.call("run", {
      code: 'console.log(1); new OffscreenCanvas(1, 1); console.log("on")',
    });
    assert.deepEqual(
      [result.lines, result.nativeLines, result.verdict],
      [["1"], ["1", "on"], "inconclusive"],
    );
    await user.see(".stopped", "OffscreenCanvas");

    await user.paste("// @click body");
    await user.click("button", "Run");
    await user.see(".prompt");
    await user.click(".run", "Stop");
    await user.see(".verdict", "Inconclusive");
  });

  it("shows frames, paints, the simulated network and a worker's loop", async (t) => {
    const user = await revisit(t);
    await user.see(".track");
    assert.doesNotMatch(await user.text(".machine"), /Frames|network|Worker/);
    await user.call("predict", {
      code: `requestAnimationFrame(() => { document.body.textContent = "drawn" });
        fetch("/a");
        new Worker(URL.createObjectURL(new Blob(["console.log('in the worker')"])));`,
    });
    await user.see(".loop", "The network is simulated");
    assert.match(await user.text(".track"), /Frames.*Paints/);
    await user.click(".predicted button", "in the worker");
    await user.see('[aria-label="Worker 1"] .stack .card');
    await user.see(".made .running-line", "console.log('in the worker')");
  });

  it("offers Node to a snippet that needs it, and says that the model stands alone", async (t) => {
    const user = await revisit(t);
    await user.paste(
      'process.nextTick(() => console.log("tick")); setImmediate(() => console.log("immediate"))',
    );
    await user.click("button", "Switch to Node.js");
    await user.see(".alone", "twinloop compare --with node");
    await user.click(".predicted button", "immediate");
    await user.see(".stages [aria-current]", "check");
    assert.match(await user.text(".queue.tick h3"), /tick/i);
    assert.equal(await user.text(".queue.microtask h3"), "Microtasks");
    const { lines, nativeLines, verdict } = await user.call("run", {});
    assert.deepEqual([lines, nativeLines, verdict], [["tick", "immediate"], [], "inconclusive"]);
  });
}
