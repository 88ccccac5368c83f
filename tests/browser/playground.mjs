// Uses the playground as a person does: by mouse and keyboard, reading what is on screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe } from "node:test";
import { hosts, launch, root, serve } from "./launch.mjs";

const PATIENCE = { timeout: 60_000, polling: 50 };

const axe = readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8");
/** Each width to check, with a colour scheme. */
const SCREENS = { 375: "light", 768: "dark", 1440: "light" };

class Visitor {
  constructor(page) {
    this.page = page;
    /** Matches the errors that a test means the page to report. */
    this.expected = /$^/;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  assertNoErrors() {
    assert.deepEqual(
      this.errors.splice(0).filter((message) => !this.expected.test(message)),
      [],
    );
  }

  /** Undoes what another test did, by putting a new element in the old one's place. */
  async startAfresh() {
    await this.page.bringToFront();
    await this.page.setViewport({ width: 1280, height: 900 });
    await this.page.$eval("twin-loop", (old) => {
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      history.replaceState(null, "", location.pathname);
      const element = Object.assign(document.createElement("twin-loop"), { layout: "page" });
      element.innerHTML = old.innerHTML;
      old.replaceWith(element);
    });
  }

  /** The text of each element in the shadow root that matches. */
  texts(selector) {
    return this.page.evaluate(
      (selector) =>
        Array.from(document.querySelector("twin-loop").shadowRoot.querySelectorAll(selector), (element) =>
          element.textContent.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  async text(selector) {
    return (await this.texts(selector)).join("\n");
  }

  /** Waits for an element that matches and holds the text, and returns it. */
  async see(selector, text = "", timeout = PATIENCE.timeout) {
    const find = (selector, text) =>
      Array.from(document.querySelector("twin-loop")?.shadowRoot?.querySelectorAll(selector) ?? []).find(
        (element) => element.textContent.replace(/\s+/g, " ").includes(text),
      );
    try {
      return await this.page.waitForFunction(find, { ...PATIENCE, timeout }, selector, text);
    } catch (cause) {
      throw new Error(`No ${selector} with "${text}" in: ${await this.text(".app")}`, { cause });
    }
  }

  async click(selector, text) {
    const element = await this.see(selector, text);
    await element.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await element.click();
  }

  press(label) {
    return this.click(`button[aria-label="${label}"]`);
  }

  async choose(name, value) {
    await (await this.see(`select[name="${name}"]`)).select(value);
  }

  async selectCode() {
    await this.click(".cm-content");
    await this.chord(process.platform === "darwin" ? "Meta" : "Control", "a");
  }

  /** Replaces the code, key by key. */
  async type(code) {
    await this.selectCode();
    await this.page.keyboard.type(code);
  }

  /** Replaces the code at once, which is much quicker. */
  async paste(code) {
    await this.selectCode();
    await (await this.see(".cm-content")).evaluate((editor, code) => {
      const clipboardData = { getData: () => code };
      editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, code);
  }

  async chord(modifier, key) {
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  /** Sets the element's properties and calls one of its methods, as an author's script would. */
  call(method, properties) {
    return this.page.$eval(
      "twin-loop",
      (element, method, properties) => Object.assign(element, properties)[method](),
      method,
      properties,
    );
  }

  code() {
    return this.page.$eval("twin-loop", (element) => element.code);
  }

  async step() {
    return Number(await (await this.see(".track")).evaluate((track) => track.ariaValueNow));
  }

  /** Asserts that the page passes axe and needs no sideways scroll. */
  async audit(screens = SCREENS) {
    await this.page.evaluate(axe);
    for (const [width, scheme] of Object.entries(screens)) {
      await this.page.setViewport({ width: Number(width), height: 800 });
      const found = await this.page.$eval(
        "twin-loop",
        async (element, scheme) => {
          element.style.colorScheme = scheme;
          const { violations } = await axe.run(document, { iframes: false });
          const { scrollWidth, clientWidth } = document.documentElement;
          return {
            overflow: scrollWidth - clientWidth,
            violations: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          };
        },
        scheme,
      );
      assert.deepEqual(found, { overflow: 0, violations: [] }, `${width} px`);
    }
  }

  /** The callbacks on the cards in a queue or on the stack. */
  cards(place) {
    return this.texts(`[role="group"][aria-label="${place}"] .card code`);
  }
}

/** Opens a page on a server of its own, and so with its own origin and storage. */
async function arrive(browser, path, pages) {
  const server = await serve(pages);
  const user = Object.assign(new Visitor(await browser.newPage()), { server });
  await user.page.goto(server.url + path);
  return user;
}

/**
 * Defines tests for each browser. `visit` opens a page for one test. `revisit` gives the playground that
 * the tests share, which spares each a load of the engine. A page must throw nothing.
 */
export function inEachBrowser(name, define) {
  for (const host of hosts) {
    describe(`${name} in ${host}`, () => {
      let browser;
      let regular;
      before(async () => {
        browser = await launch(host);
      });
      after(async () => {
        await browser.close();
        regular?.server.close();
      });

      const visit = async (test, path = "", pages = {}) => {
        const user = await arrive(browser, path, pages);
        test.after(async () => {
          await user.page.close();
          user.server.close();
          user.assertNoErrors();
        });
        return user;
      };
      const revisit = async (test) => {
        regular ??= await arrive(browser, "", {});
        await regular.startAfresh();
        test.after(() => regular.assertNoErrors());
        return regular;
      };
      define(host, visit, revisit);
    });
  }
}
