// A baked trace is untrusted: whatever decodes can be stepped through, and stays text.

import assert from "node:assert/strict";
import { it } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { Fuzzer, rounds } from "../fuzz.mjs";
import { bake, page } from "../posts.mjs";

const code = `let n = 0;
new Worker(URL.createObjectURL(new Blob(["postMessage(1)"]))).onmessage = () => console.warn(n++);
async function wait(ms) { await new Promise((resolve) => setTimeout(resolve, ms)); throw Error("late") }
wait(5).finally(() => console.log(n));
requestAnimationFrame(() => document.body.append("a"));`;

const STEP_SIZE = 32;

function damage(fuzzer, trace) {
  const payload = inflateSync(Buffer.from(trace.slice(2), "base64url"));
  const end = payload.indexOf("\n");
  const runs = JSON.parse(payload.subarray(0, end));
  const steps = payload.subarray(end + 1);
  const [{ result, header }] = runs;
  const tables = [runs, result, header.sites, header.texts, header.reasons, header.queues];
  const anyStep = () => fuzzer.below(steps.length / STEP_SIZE) * STEP_SIZE;
  const harms = [
    () => fuzzer.field(fuzzer.pick(tables)),
    () => steps.writeDoubleLE(fuzzer.pick([-1, 1e308, 0.1]), anyStep()),
    () => steps.writeUInt8(fuzzer.integer() & 255, anyStep() + 8 + fuzzer.below(4)),
    () => steps.writeUInt8(fuzzer.below(22), anyStep() + 8),
    () => steps.writeInt32LE(fuzzer.integer(), anyStep() + 12 + 4 * fuzzer.below(5)),
    () => {
      const from = anyStep();
      steps.copy(steps, anyStep(), from, from + STEP_SIZE);
    },
  ];
  for (let left = 1 + fuzzer.below(30); left > 0; left--) fuzzer.pick(harms)();
  const packed = `1.${deflateSync(Buffer.concat([Buffer.from(`${JSON.stringify(runs)}\n`), steps])).toString("base64url")}`;
  return fuzzer.below(10) ? packed : fuzzer.text(packed);
}

/** Runs in the page. It returns how many steps it showed. */
async function stepThrough(code, traces, lang) {
  const panels = "loop output timeline heap causes";
  const [element, sound] = traces.map((trace) =>
    Object.assign(document.createElement("twin-loop"), {
      host: "chrome",
      code,
      trace,
      lang,
      panels,
      open: true,
    }),
  );
  const find = (selector) => element.shadowRoot.querySelector(selector);
  document.body.replaceChildren(element, sound);
  // A trace that is refused leaves no sign, so it gets as long as a sound one takes.
  await new Promise((resolve) => sound.addEventListener("twinloop-result", resolve));
  sound.remove();
  const length = Number(find(".track")?.ariaValueMax ?? 0);
  for (let step = 1; step <= length; step++) {
    await Object.assign(element, { step }).updateComplete;
    await element.updateComplete;
    const menu = find(".comparison select");
    if (menu) Object.assign(menu, { selectedIndex: 1 }).dispatchEvent(new Event("change"));
    await element.updateComplete;
    if (find(".injected")) throw new Error("The trace's text became markup.");
  }
  return length;
}

export function damaged(host, visit) {
  if (host !== "chrome") return;
  it("steps through a damaged trace, or ignores it", async (t) => {
    const post = bake(page(`<twin-loop host="chrome" open><pre><code>${code}</code></pre></twin-loop>`));
    const user = await visit(t, "post.html", { "post.html": post });
    await user.see(".track");
    const [, trace] = /trace="([^"]+)"/.exec(post);
    const fuzzer = new Fuzzer();
    let shown = 0;
    for (let round = 0; round < rounds(10); round++) {
      shown += await user.page.evaluate(
        stepThrough,
        code,
        [damage(fuzzer, trace), trace],
        fuzzer.pick(["en", "zh"]),
      );
      user.assertNoErrors();
    }
    t.diagnostic(`${shown} steps shown`);
    assert.ok(shown > 0);
  });
}
