// What only the full page does: the first visit, the draft, links, files, exports and languages.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { root } from "../launch.mjs";

const dist = join(root, "dist");
const asset = (prefix) =>
  `assets/${readdirSync(join(dist, "assets")).find((name) => name.startsWith(prefix))}`;
const linkTo = (code, fields = "v=1&host=html&kind=js&step=1") =>
  `#${fields}&code=${deflateSync(code).toString("base64url")}`;

async function drop(user, name, bytes) {
  await (await user.see(".cm-content")).evaluate(
    (editor, name, bytes) => {
      const event = new Event("drop", { bubbles: true, composed: true, cancelable: true });
      event.dataTransfer = new DataTransfer();
      event.dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      editor.dispatchEvent(event);
    },
    name,
    [...bytes],
  );
}

/** Chooses an export, and returns the text that the browser was given to save. */
async function exported(user, item) {
  await user.page.evaluate(() => {
    window.saved = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(fetch(this.href).then((response) => response.text()));
      };
    });
  });
  await user.click("button", "Export");
  await user.click("[popover] button", item);
  return user.page.evaluate("saved");
}

export function page(_host, visit, revisit) {
  it("steps through the first example within 90 kB, and recovers from a failed load", async (t) => {
    const [engine, editor] = [asset("engine"), asset("editor")];
    const server = new EventEmitter();
    const requested = once(server, "engine");
    const pages = {
      [engine]: (_, response) => server.emit("engine", response),
      [editor]: (_, response) => response.writeHead(503).end(),
    };
    const user = await visit(t, "", pages);
    user.expected = /Loading module|ReadableStream/;
    await user.click(".predicted button", "before await");
    assert.deepEqual(await user.cards("Call stack"), ["load", "(script)"]);
    await user.see(".listing .running-line", "before await");
    await user.see(".notice", "The editor did not load");

    const [response] = await requested;
    const names = new Set(
      user.server.requests.map((path) => path.replace("/some/path/", "") || "index.html"),
    );
    const sizes = [...names]
      .filter((name) => !pages[name])
      .map((name) => gzipSync(readFileSync(join(dist, name))).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) <= 90_000, `${[...names]}: ${sizes}`);

    response.writeHead(200).write(readFileSync(join(dist, engine)).subarray(0, 1_000_000));
    await user.see(".loading progress");
    response.destroy();
    await user.see('[role="alert"]', "The engine did not load");
    delete pages[engine];
    await user.click("button", "Try again");
    assert.equal((await user.call("predict", {})).lines.length, 7);
    assert.equal(await user.text('[role="alert"]'), "");
    await user.see(".what", "before await");
  });

  it("keeps my draft through a reload, and through a link and its edits", async (t) => {
    const user = await visit(t);
    const draft = 'console.log("mine 我的")';
    await user.paste(draft);
    await user.choose("kind", "mjs");
    // A crash gives a page no notice, so the draft must be stored before any.
    const stored = await user.page.evaluate(() => JSON.parse(localStorage.getItem("twinloop.draft.1")));
    assert.deepEqual([stored.code, stored.kind], [draft, "mjs"]);
    await user.page.reload();
    await user.click(".predicted button", "mine 我的");
    const step = await user.step();
    await user.click("button", "Share");
    const link = await (await user.see(".banner input")).evaluate((input) => input.value);

    await user.page.evaluate(
      (hash) => Object.assign(location, { hash }) && 0,
      linkTo('console.log("theirs")'),
    );
    await user.see(".predicted", "theirs");
    assert.deepEqual(await user.texts("iframe"), [], "a link runs nothing in the browser");
    const address = await user.page.evaluate("location.hash");
    await user.paste('console.log("edited")');
    await user.page.waitForFunction((before) => location.hash !== before, {}, address);
    await user.page.reload();
    await user.see(".predicted", "edited");
    await user.click("button", "Back to my draft");
    assert.equal(await user.code(), draft);

    const friend = await visit(t, new URL(link).hash);
    await friend.see(".what", "prints mine 我的");
    assert.equal(await friend.step(), step);
    assert.equal(await friend.page.$eval("twin-loop", (element) => element.kind), "mjs");
  });

  it("says what is wrong with a link, and keeps the code on show", async (t) => {
    const user = await revisit(t);
    const example = await user.code();
    for (const [hash, message] of [
      [linkTo("console.log(1)").slice(0, -3), "damaged"],
      [linkTo("1", "v=2"), "newer"],
      [linkTo("1", "v=1&host=deno&kind=js"), "damaged"],
      [linkTo(" ".repeat(2 << 20)), "more than 1 MB"],
    ]) {
      await user.page.evaluate((hash) => Object.assign(location, { hash }) && 0, hash);
      await user.see(".banner", message);
      assert.equal(await user.code(), example);
    }
  });

  it("says that a draft is damaged", async (t) => {
    const user = await visit(t, "", { [asset("engine")]: () => {} });
    await user.page.evaluate(() => localStorage.setItem("twinloop.draft.1", '{"code":"cons'));
    await user.page.reload();
    await user.see(".banner", "draft is damaged");
  });

  it("opens a chosen or dropped file, and keeps my draft", async (t) => {
    const user = await revisit(t);
    await user.paste("// mine");
    await (await user.see('input[type="file"]')).uploadFile(
      join(root, "tests/corpus/seed/await-async-call.js"),
    );
    await user.see(".cm-content", "await");
    await drop(
      user,
      "page.HTML",
      Buffer.from("\ufeff<p>\r\n<script>\r\nconsole.log('é')</script>", "utf16le"),
    );
    await user.click(".predicted button", "é");
    await user.see(".running-line", "console.log('é')");
    await drop(user, "photo.png", [0x89, 0x50, 0, 0]);
    await user.see(".banner", "not text");
    await user.click("button", "Back to my draft");
    assert.equal(await user.code(), "// mine");
  });

  it("exports the timeline and the trace", async (t) => {
    const user = await revisit(t);
    await user.call("predict", { code: 'console.log("<i>\\0&"); setTimeout(function late() {}, 5)' });
    const texts = await user.page.evaluate(
      (svg) => {
        const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
        return Array.from(picture.querySelectorAll("text, parsererror"), (text) => text.textContent);
      },
      await exported(user, "SVG"),
    );
    assert.deepEqual(texts, ["0 ms", "5 ms", "Tasks", "script", "setTimeout", "Console", "<i> &"]);

    const { traceEvents } = JSON.parse(await exported(user, "Perfetto"));
    const [timer, late, line, clock] = ["Task: setTimeout", "ƒ late", "> <i>\0&", "5 ms"].map((name) =>
      traceEvents.find((event) => event.name === name),
    );
    assert.ok(late.ts > timer.ts && late.ts + late.dur < timer.ts + timer.dur);
    assert.ok(line.ts < clock.ts && clock.ts <= timer.ts);
    assert.equal(timer.args.clock, "5 ms");
    assert.deepEqual(
      [timer, line, clock].map(({ tid }) => traceEvents.find((event) => event.tid === tid).args.name),
      ["Event loop", "Console", "The model's clock"],
    );
    assert.equal(await exported(user, "Code"), await user.code());
  });

  it("speaks the browser's language until I switch, and remembers that", async (t) => {
    const chinese = `<script>Object.defineProperty(navigator, "languages", { value: ["fr", "zh-CN", "en"] })</script>`;
    const user = await visit(t, "", {
      [asset("engine")]: () => {},
      "index.html": readFileSync(join(dist, "index.html"), "utf8").replace("<script", `${chinese}<script`),
    });
    await user.see(".stack h3", "调用栈");
    await user.see(".queue .card", "脚本");
    assert.equal(await user.page.evaluate("document.documentElement.lang"), "zh-Hans");
    await user.click("button", "English");
    await user.page.reload();
    await user.see(".stack h3", "Call stack");
  });
}
