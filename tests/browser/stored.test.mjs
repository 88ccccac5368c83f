// Links and drafts come from outside. Whatever they hold, they give a sound snippet or a fault that has a message.

import assert from "node:assert/strict";
import { it } from "node:test";
import { deflateSync } from "node:zlib";
import { Fuzzer, MARKUP, rounds } from "./fuzz.mjs";
import { load } from "./load.mjs";

const [{ decodeLink, encodeLink }, { hasDraft, loadDraft }, { HOSTS, KINDS }, { en }] = await Promise.all(
  ["view/page/link.ts", "view/page/storage.ts", "view/snippet.ts", "view/messages/en.ts"].map(load),
);
const snippet = { code: `console.log('${MARKUP}', "我的 😀")`, host: "node", kind: "mjs" };

function assertSound({ code, host, kind }, input) {
  assert.ok(typeof code === "string" && HOSTS.includes(host) && KINDS.includes(kind), input);
}

it("opens a link of version 1", async () => {
  // Never write this again: it stands for the links that people have kept.
  assert.deepEqual(
    await decodeLink(
      "#v=1&host=node&kind=mjs&step=3&compare=node10&schedule=0.2&code=eJxLzs8rzs9J1cvJT9dQetYxUUkTAERBBvg",
    ),
    {
      code: 'console.log("我")',
      host: "node",
      kind: "mjs",
      step: 2,
      compare: "node10",
      schedule: [0, 2],
    },
  );
});

it("keeps a schedule that begins with a clock's reading", async () => {
  const schedule = [-2, 1076101120, 0, 1];
  assert.deepEqual(
    (await decodeLink(await encodeLink({ ...snippet, step: 0, schedule }))).schedule,
    schedule,
  );
});

it("reads a damaged link as the same code, or not at all", async () => {
  const fuzzer = new Fuzzer();
  const whole = await encodeLink({ ...snippet, step: 7, compare: "node10", schedule: [0, 2, 1] });
  const outcomes = new Set();
  for (let round = 0; round < rounds(600); round++) {
    const fragment = round % 3 ? fuzzer.text(whole) : fuzzer.text(fuzzer.text(whole));
    const link = await decodeLink(fragment);
    outcomes.add(typeof link);
    if (typeof link === "string") assert.ok(`page.link.${link}` in en, fragment);
    if (typeof link !== "object") continue;
    assertSound(link, fragment);
    assert.equal(link.code, snippet.code, fragment);
    assert.ok(link.step >= 0 && [link.step, ...(link.schedule ?? [])].every(Number.isSafeInteger), fragment);
  }
  assert.equal(outcomes.size, 3);
});

it("refuses a link that is too large, before or after it is inflated", async () => {
  const start = "v=1&host=html&kind=js&code=";
  assert.equal(await decodeLink(start + deflateSync(Buffer.alloc(20 << 20)).toString("base64url")), "large");
  assert.equal(await decodeLink(start + "A".repeat(20 << 20)), "large");
});

it("keeps the code of a damaged draft, or knows that it is lost", (t) => {
  const store = (tab, shared) =>
    Object.assign(globalThis, {
      sessionStorage: { getItem: () => tab },
      localStorage: { getItem: () => shared },
    });
  globalThis.navigator ??= { userAgent: "" };
  t.after(() => store(null, null));
  const fuzzer = new Fuzzer();
  const whole = JSON.stringify(snippet);
  for (let round = 0; round < rounds(2000); round++) {
    const fields = { ...snippet };
    fuzzer.field(fields);
    const text =
      round % 2 ? fuzzer.text(whole) : (JSON.stringify(round % 10 ? fields : fields.code) ?? "null");
    store(text, null);
    const draft = loadDraft();
    assert.ok(hasDraft());
    if (draft) assertSound(draft, text);
    if (text === JSON.stringify(fields) && typeof fields.code === "string")
      assert.equal(draft.code, fields.code);
    store(text, whole);
    assert.deepEqual(loadDraft(), draft ?? snippet, text);
  }
});
