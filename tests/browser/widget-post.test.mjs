// A post with ten widgets, whose script comes from another origin.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { root, serve } from "./launch.mjs";
import { inEachBrowser } from "./playground.mjs";
import { bake, engineRequests, page, shows, strictPolicy, under, widget } from "./posts.mjs";

const ten = bake(Array.from({ length: 10 }, (_, i) => `<p>Example ${i}</p>${widget(`w${i}`)}`).join("\n"));

/** All that a guest should leave as it found it. */
function surroundings() {
  return {
    places: Array.from(document.querySelectorAll("p, pre"), (box) =>
      JSON.stringify(box.getBoundingClientRect()),
    ),
    globals: Object.getOwnPropertyNames(window)
      .filter((name) => !name.startsWith("__"))
      .sort(),
    styles: document.styleSheets.length + document.adoptedStyleSheets.length,
    rest: [
      document.activeElement.localName,
      scrollY,
      document.cookie,
      localStorage.length,
      typeof Symbol.metadata,
    ],
  };
}

inEachBrowser("a post", (_, visit) => {
  async function read(t, policyFor) {
    const cdn = await serve();
    t.after(cdn.close);
    const policy = policyFor(new URL(cdn.url).origin);
    const pages = {
      "plain.html": under(policy, page(ten, "").replace(/<script.*?script>/, "")),
      "post.html": under(policy, page(ten, `${cdn.url}twinloop.js`)),
    };
    const user = await visit(t, "plain.html", pages);
    user.expected = /Content.Security.Policy|CSP|importScripts/i;
    const before = await user.page.evaluate(surroundings);
    await user.page.goto(`${user.server.url}post.html`);
    return { user, cdn, before };
  }

  for (const [name, policy] of [
    ["no policy", () => undefined],
    ["the strict policy", strictPolicy],
  ]) {
    it(`is light, steps without the engine and then shares one, under ${name}`, async (t) => {
      const { user, cdn, before } = await read(t, policy);
      const after = await user.page.evaluate(surroundings);
      await shows(user, 9, ".opener");
      assert.deepEqual(after, before);
      const files = cdn.requests.map((path) =>
        readFileSync(join(root, "dist", path.replace("/some/path/", ""))),
      );
      const size = [ten, ...files].reduce((sum, file) => sum + gzipSync(file).length, 0);
      assert.ok(size <= 40_000, `${size} bytes with the traces: ${cdn.requests}`);

      await user.click(".opener");
      await user.click("button.step");
      await user.see(".position", "Step 2 of");
      await user.page.keyboard.press("End");
      await user.see(".predicted button:not(.later)", "w0 timer");
      assert.deepEqual(
        cdn.requests.filter((path) => /engine|editor|worker/.test(path)),
        [],
      );

      await user.click(".listing");
      await user.paste("fetch('/').then(() => console.log(eval('6 * 7')))");
      await user.see(".predicted", "42");
      await user.click("button", "Run");
      await user.see(".verdict", "Match");
      await user.click("button", "Undo my changes");
      await user.see(".predicted", "w0 then");
      const { nativeLines, verdict } = await user.page.evaluate(() => {
        const last = document.querySelectorAll("twin-loop")[9];
        last.scrollIntoView();
        return last.run();
      });
      assert.deepEqual([nativeLines, verdict], [["w9 then", "w9 timer"], "match"]);
      assert.equal(engineRequests(cdn), 1);
      assert.deepEqual(
        user.server.requests.filter((path) => !/\.html$|favicon/.test(path)),
        [],
      );
    });
  }

  for (const [missing, named] of [
    ["worker-src blob:", "worker-src blob:"],
    [/connect-src [^;]+/, "connect-src http://127.0.0.1"],
    ["'wasm-unsafe-eval'", "script-src 'wasm-unsafe-eval'"],
    [/frame-src [^;]+/, "frame-src http://127.0.0.1"],
  ]) {
    it(`names ${named.split(" ")[0]} when the policy lacks it, and still steps`, async (t) => {
      const { user } = await read(t, (source) => strictPolicy(source).replace(missing, ""));
      await user.click(".opener");
      await user.click("button", "Run");
      await user.see('[role="alert"]', named);
      await user.click("button.step");
      await user.see(".position", "Step 2 of");
    });
  }
});
