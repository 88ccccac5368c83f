// What an author can do with the widget: generators, attributes, stored traces and the Embed dialog.

import assert from "node:assert/strict";
import { it } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { inEachBrowser } from "./playground.mjs";
import { bake, engineRequests, fixture, page, shows, widget } from "./posts.mjs";

const generated = ["docusaurus", "hexo", "hugo", "jekyll", "vitepress"].map((name) =>
  fixture(`generators/${name}.html`),
);
/** Baked by the first release. It must open in every later one, so never bake it again. */
const version1 = fixture("browser/baked-v1.html");

const extras = bake(widget("a", 'mode="predict"') + widget("b", 'host="chrome" compare="node10"'));

function tampered(change) {
  return version1.replace(/(?<=trace="1\.)[^"]+/, (packed) => {
    const payload = inflateSync(Buffer.from(packed, "base64url"));
    return deflateSync(change(payload) ?? payload).toString("base64url");
  });
}

inEachBrowser("the widget", (_, visit) => {
  const read = (t, ...post) => visit(t, "post.html", { "post.html": page(...post) });
  const codes = (user) => user.page.$$eval("twin-loop", (all) => all.map(({ code }) => code));

  it("reads the code from each generator's markup, wrapped or found by a selector", async (t) => {
    const code = fixture("generators/code.txt").trim();
    const count = generated.join("").match(/<twin-loop/g).length;
    const user = await read(
      t,
      `${generated.join("")}<main></main>`,
      "twinloop.js",
      'data-twinloop="main > :first-child pre" data-host="node"',
    );
    assert.deepEqual(await codes(user), Array(count).fill(code));

    const upgraded = await user.page.evaluate(async () => {
      const found = [];
      for (const { firstElementChild: block } of [...document.querySelectorAll("twin-loop")]) {
        document.querySelector("main").replaceChildren(block);
        await null;
        found.push(Array.from(document.querySelectorAll("main twin-loop"), ({ code, host }) => [code, host]));
      }
      return found;
    });
    assert.deepEqual(upgraded, Array(count).fill([[code, "node"]]));
  });

  it("opens a trace of version 1, and ignores one that is damaged or does not fit", async (t) => {
    const unfit = [
      version1.replace("tick", "tock"),
      version1.replace('host="node"', 'host="node10"'),
      version1.replace("host=", 'kind="mjs" host='),
      version1.replace('trace="1.', 'trace="2.'),
      version1.replace(/trace="1\..{40}/, 'trace="1.'),
      tampered((payload) => payload.subarray(0, -1)),
      tampered((payload) =>
        Buffer.from(payload.toString("latin1").replace('"lines":[', '"lines":[0,'), "latin1"),
      ),
      tampered((payload) => {
        const queues = `"queues":[${'{"code":"microtask","text":""},'.repeat(100_000)}`;
        return Buffer.from(payload.toString("latin1").replace('"queues":[', queues), "latin1");
      }),
      tampered((payload) => void payload.writeInt32LE(2 ** 31 - 1, payload.length - 12)),
    ];
    const spy = "<script>console.warn = (text, widget) => { widget.title += text }</script>";
    const user = await read(
      t,
      spy + [...unfit, version1].join("").replaceAll("<twin-loop", "<twin-loop open"),
    );
    const line = await shows(user, unfit.length, ".predicted button", "immediate");
    await line.evaluate((button) => button.click());
    await shows(user, unfit.length, ".what", "The console prints");
    for (const index of unfit.keys()) await shows(user, index, ".start", "Step through it");
    assert.equal(engineRequests(user.server), 0);
    await user.page.waitForFunction(
      (count) => document.querySelectorAll("[title]").length >= count,
      {},
      unfit.length,
    );
    const warnings = await user.page.$$eval("twin-loop", (all) => all.map(({ title }) => title));
    assert.deepEqual(
      warnings.map((text) => text.match(/other code|another host|newer|damaged/g)?.join()),
      ["other code", "another host", "another host", "newer", ...Array(5).fill("damaged"), undefined],
    );

    await (await shows(user, 4, ".start button", "Step through it")).evaluate((button) => button.click());
    await shows(user, 4, ".predicted button", "immediate");
  });

  it("follows its attributes and the page's scheme, tells of changes, and survives a move", async (t) => {
    const style = `<style>
      body { letter-spacing: 9px; --twinloop-background: light-dark(rgb(1, 1, 1), rgb(2, 2, 2)) }
      .night { color: #eee }
      twin-loop::part(footer) { order: 7 }
    </style>`;
    const post = version1.replace("host=", 'step="4" readonly panels="timeline" lang="zh" host=');
    const user = await read(t, `${style}${post}<main></main>`);
    const styleIs = (selector, name, value) =>
      user.page.waitForFunction(
        (selector, name, value) =>
          getComputedStyle(document.querySelector("twin-loop").shadowRoot.querySelector(selector))[name] ===
          value,
        { polling: 50, timeout: 60_000 },
        selector,
        name,
        value,
      );
    await user.page.evaluate(() => {
      window.heard = [];
      for (const name of ["toggle", "step"])
        document.addEventListener(`twinloop-${name}`, ({ detail }) => heard.push(detail.step ?? detail.open));
    });
    await user.click(".opener", "逐步运行");
    assert.equal(await user.step(), 4);
    await styleIs(".loop", "display", "none");
    await styleIs(".tape", "display", "block");
    await styleIs(".what", "letterSpacing", "normal");
    await styleIs(".footer", "order", "7");
    await styleIs(".source", "backgroundColor", "rgb(1, 1, 1)");
    await user.page.evaluate(() => document.body.classList.add("night"));
    await styleIs(".source", "backgroundColor", "rgb(2, 2, 2)");
    await user.page.$eval("twin-loop", (element) => element.setAttribute("theme", "light"));
    await styleIs(".source", "backgroundColor", "rgb(1, 1, 1)");

    await user.page.$eval("twin-loop", async (element) => {
      element.remove();
      await new Promise(setTimeout);
      document.querySelector("main").append(element);
    });
    await user.click(".listing");
    await user.page.keyboard.press("ArrowRight");
    await user.click(".footer button", "收起");
    await user.see(".opener");
    assert.deepEqual(await user.page.evaluate("heard"), [true, 4, 5, false]);
    assert.deepEqual(
      user.server.requests.filter((path) => /engine|editor/.test(path)),
      [],
    );
  });

  it("asks for a prediction, and compares two hosts, from baked traces alone", async (t) => {
    const user = await read(t, extras);
    await (await shows(user, 1, ".opener")).click();
    await shows(user, 1, '[role="columnheader"]', "Node.js 10");
    await shows(user, 1, ".line:not(.heads) > :nth-child(3)", "b timer");
    await user.click(".opener", "Predict the output");
    await user.see("button", "a timer");
    assert.deepEqual(await user.texts(".predicted"), []);
    assert.equal(engineRequests(user.server), 0);
  });

  it("takes another block from a single-page app, and leaves other content alone", async (t) => {
    const user = await read(t, `${widget("old")}<twin-loop>\`\`\`js</twin-loop>`);
    await user.click(".opener");
    await user.see(".predicted", "old timer");
    await user.page.$eval("code", (code) => code.replaceChildren("console.log('new')"));
    await user.see(".predicted", "new");
    await shows(user, 1, "div:not([hidden]) > slot");
  });

  it("gives three forms to embed, each of which shows the snippet", async (t) => {
    const pages = {};
    const user = await visit(t, "", pages);
    const code = '// </pre> & {{ x }}\n\nconsole.log("mine 我的")';
    await user.page.$eval(
      "twin-loop",
      (element, code) => void Object.assign(element, { code, host: "node" }),
      code,
    );
    await user.click("button", "Embed");
    await user.click('.embed [name="readonly"]');
    const forms = {};
    for (const [name, preview] of [
      ["Script", "twin-loop[readonly]"],
      ["Iframe", "iframe"],
      ["Link", "a"],
    ]) {
      await user.click(".embed button", name);
      await user.see(`.preview ${preview}`);
      forms[name] = await (await user.see(".embed textarea")).evaluate(({ value }) => value);
    }
    // A clipboard that takes one text, and then refuses.
    await user.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => {
        if (window.copied) throw new DOMException("", "NotAllowedError");
        window.copied = text;
      };
    });
    await user.click(".embed .primary", "Copy");
    await user.see('.embed [role="status"]', "Copied");
    assert.equal(await user.page.evaluate("copied"), forms.Link);
    await user.click(".embed .primary", "Copy");
    await user.see('.embed [role="status"]', "copy it with the keyboard");
    const selected = ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd);
    assert.equal(await (await user.see(".embed textarea:focus")).evaluate(selected), forms.Link);

    const held = (frame) => frame.$eval("twin-loop", ({ code, host, readonly }) => [code, host, readonly]);

    pages["post.html"] = `<!doctype html>${forms.Iframe}${forms.Script}`;
    await user.page.goto(`${user.server.url}post.html`);
    assert.deepEqual(await held(user.page), [code, "node", true]);
    const frame = await (await user.page.$("iframe")).contentFrame();
    await frame.waitForFunction(() => document.querySelector("twin-loop")?.code, {
      polling: 50,
      timeout: 60_000,
    });
    assert.deepEqual(await held(frame), [code, "node", true]);
    await user.page.goto(forms.Link);
    await user.see(".code", "mine 我的");
  });
});
