// Runs snippets through <twin-loop>'s run(), as an author's script would.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { after, before, describe } from "node:test";
import { hosts, launch, root, serve } from "./launch.mjs";

/** A page with one element, whose script is at `script`. */
export function post(script = "twinloop.js", attributes = "") {
  return `<!doctype html><meta charset="utf-8"><script type="module" src="${script}"></script>
    <twin-loop ${attributes}></twin-loop>`;
}

/** Markup that counts the engine's workers, and keeps the last call and the last trace. */
export const spy = `<script>
  var workers = 0;
  Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workers++;
      this.addEventListener("message", ({ data }) => { if (data.value?.header) window.reply = data; });
    }
    postMessage(message) { super.postMessage(window.asked = message); }
  };
</script>`;

/** The cases in a directory of the corpus. */
export function cases(directory) {
  const folder = resolve(root, "tests/corpus", directory);
  const names = readdirSync(folder).filter((name) => !name.endsWith(".json"));
  return names.map((name) => {
    const path = join(folder, name);
    const recorded = JSON.parse(readFileSync(path.replace(/\.\w+$/, ".json"), "utf8"));
    return { name, path, kind: extname(name).slice(1), code: readFileSync(path, "utf8"), recorded };
  });
}

const PATIENCE = { timeout: 120_000, polling: 50 };

export class Lanes {
  constructor(host, page, server) {
    Object.assign(this, { host, page, server });
  }

  async open(url) {
    await this.page.goto(url);
    await this.page.evaluate(() => customElements.whenDefined("twin-loop").then(() => {}));
  }

  /** Calls a method of the element on a snippet. */
  call(method, code, kind = "js") {
    const properties = { code, kind, host: this.host };
    return this.page.$eval(
      "twin-loop",
      (element, method, properties) => Object.assign(element, properties)[method](),
      method,
      properties,
    );
  }

  run(code, kind) {
    return this.call("run", code, kind);
  }

  /** Asserts that both lanes print exactly these lines. */
  async agree(code, lines, kind) {
    const result = await this.run(code, kind);
    assertMatch(result, lines);
    return result;
  }

  prompted(selector) {
    const asks = (selector) =>
      document.querySelector("twin-loop").getAttribute("awaiting-click") === selector;
    return this.page.waitForFunction(asks, PATIENCE, selector);
  }

  /** Waits until the element's shadow root matches a pattern. */
  shows(pattern) {
    const matches = (source) =>
      new RegExp(source, "s").test(document.querySelector("twin-loop").shadowRoot.textContent);
    return this.page.waitForFunction(matches, PATIENCE, pattern.source);
  }

  /** Clicks in the snippet's frame, with the mouse. */
  async click(selector) {
    const frame = this.page.frames().findLast((frame) => frame.parentFrame()?.parentFrame());
    const inner = await frame.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
    const outer = await this.page.$eval("twin-loop", async ({ shadowRoot }) => {
      const frame = shadowRoot.querySelector("iframe");
      frame.scrollIntoView({ block: "center", behavior: "instant" });
      // Input finds its frame by what was last painted.
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      const { x, y, width } = frame.getBoundingClientRect();
      return { x, y, scale: width / frame.offsetWidth };
    });
    const [x, y] = [inner.x + inner.width / 2, inner.y + inner.height / 2];
    await this.page.mouse.click(outer.x + x * outer.scale, outer.y + y * outer.scale);
  }
}

export function assertMatch({ lines, nativeLines, verdict, judgement }, expected) {
  assert.deepEqual(
    { lines, nativeLines, verdict, cause: judgement.cause },
    { lines: expected, nativeLines: expected, verdict: "match", cause: null },
  );
}

/** Defines tests for each browser. They share one page, so each also shows that the last left it working. */
export function describeLanes(name, define, pages = {}) {
  for (const host of hosts) {
    describe(`${name} in ${host}`, () => {
      const lanes = new Lanes(host);
      let browser;
      before(async () => {
        browser = await launch(host);
        lanes.server = await serve({ "post.html": post(), ...pages });
        lanes.page = await browser.newPage();
        await lanes.open(`${lanes.server.url}post.html`);
      });
      after(async () => {
        lanes.server?.close();
        await browser?.close();
      });
      define(lanes);
    });
  }
}
