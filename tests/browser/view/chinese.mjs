// In Chinese, no step shows an English word but the snippet's own and the names of APIs.

import assert from "node:assert/strict";
import { it } from "node:test";

/** Neither has any of the words by which the engine labels and describes their steps. */
const SNIPPETS = [
  {
    kind: "html",
    host: "chrome",
    code: `<p id="a" hidden>1</p><i>2</i><b>3</b><script>// @click b
a.hidden = false;
onclick = () => { a.textContent = "4; b"; document.querySelector("i").textContent = ""; a.removeAttribute("id") };
new Worker(URL.createObjectURL(new Blob(["1"])));
scheduler.postTask(async () => Promise.resolve(), { delay: 1 });
</script>`,
  },
  {
    kind: "mjs",
    host: "node",
    code: "for await (const a of [1]) setImmediate(console.log, a); import('fs')",
  },
];

const NAMES = `twinloop chrome firefox node js html api web worker promise english ecmascript dom wicg perfetto svg
  ctrl shift enter home end space tick nexttick immediate thenable undefined timers pending poll check close
  click mousedown mouseup domcontentloaded load window async then button compare with snippet mjs chromium`;

/** Runs in the page. It returns the text and the accessible names at every step. */
async function everyText(element) {
  const texts = new Set();
  const root = element.shadowRoot;
  const steps = Number(root.querySelector(".track").ariaValueMax);
  for (let step = 1; step <= steps; step++) {
    await Object.assign(element, { step }).updateComplete;
    await element.updateComplete;
    for (const node of root.querySelectorAll(".app :not(style, .cm-editor *, .listing *)")) {
      for (const child of node.childNodes) if (child.nodeType === Node.TEXT_NODE) texts.add(child.data);
      for (const name of ["title", "aria-label", "aria-valuetext"]) texts.add(node.getAttribute(name) ?? "");
    }
  }
  // The preview of an object holds no words, and nor does a name that is cut short.
  return [...texts]
    .filter((text) => !text.includes("{"))
    .join(" ")
    .replace(/\w*…/g, "");
}

const wordsOf = (text) => text.toLowerCase().match(/[a-z]{2,}/g);

export function chinese(_host, _visit, revisit) {
  it("leaves no English in any step", async (t) => {
    const user = await revisit(t);
    await user.click("button", "中文");
    await user.see(".because", "任务");
    for (const snippet of SNIPPETS) {
      assert.equal((await user.call("predict", snippet)).stopped, null);
      const text = await user.page.$eval("twin-loop", everyText);
      const known = wordsOf(`${NAMES} ${snippet.code}`);
      assert.deepEqual(
        [...new Set(wordsOf(text))].filter((word) => !known.includes(word)),
        [],
      );
      assert.match(text, snippet.kind === "html" ? /被清空/ : /模块加载器/);
    }
    await user.call("run", { kind: "js", host: "html", code: "1" });
    await user.see('iframe[title="在你的浏览器中运行的代码"]');
  });
}
