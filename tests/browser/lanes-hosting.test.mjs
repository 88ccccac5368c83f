import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { describeLanes, post, spy } from "./lanes.mjs";
import { root, serve } from "./launch.mjs";

const engine = `assets/${readdirSync(join(root, "dist/assets")).find((name) => name.endsWith(".bin"))}`;
const HELLO = ["setTimeout(console.log, 0, 'b'); console.log('a');", ["a", "b"]];

test("the engine is at most 4.5 MB, gzipped", () => {
  const { size } = statSync(join(root, "dist", engine));
  assert.ok(size <= 4_500_000, `${size} bytes`);
});

test("the site carries the licences of what it bundles", () => {
  const notices = readFileSync(join(root, "dist/NOTICES.txt"), "utf8");
  for (const name of [
    "twinloop",
    "Go",
    "github.com/dop251/goja",
    "github.com/hack-pad/safejs",
    "lit-html",
    "@codemirror/view",
  ]) {
    assert.ok(notices.includes(`\n==== ${name} `), name);
  }
});

describeLanes("the sandbox", (lanes) => {
  test("keeps a snippet from the page and its storage", async () => {
    const { nativeLines, verdict } = await lanes.run(`
      for (const reach of [() => parent.document, () => top.document, () => localStorage, () => document.cookie]) {
        try { reach(); console.log("reached"); } catch (error) { console.log(error.name); }
      }`);
    assert.deepEqual([nativeLines, verdict], [Array(4).fill("SecurityError"), "inconclusive"]);
  });

  test("lets no request out", async () => {
    const url = `${lanes.server.url}outside`;
    const { nativeLines } = await lanes.run(
      `<img src="${url}"><link rel="stylesheet" href="${url}"><iframe src="${url}"></iframe>
      <form action="${url}"></form><a href="${url}">link</a>
      <script>
        document.querySelector("a").click();
        navigator.sendBeacon("${url}");
        const source = 'try { await import("${url}") } catch {} postMessage(0)';
        const worker = new Worker(URL.createObjectURL(new Blob([source])), { type: "module" });
        const tried = new Promise((resolve) => { worker.onmessage = resolve; });
        Promise.all([tried, fetch("${url}"), import("${url}").catch(() => {})]).then(() => {
          console.log("tried");
          document.forms[0].submit();
          setTimeout(() => { location.href = "${url}"; }, 100);
          setTimeout(() => {}, 500);
        });
      </script>`,
      "html",
    );
    assert.deepEqual(nativeLines, ["tried"]);
    assert.deepEqual(
      lanes.server.requests.filter((path) => path.endsWith("outside")),
      [],
    );
  });

  test("ignores messages that a snippet sends to the page", async () => {
    const { nativeLines } = await lanes.run(`
      const { port1, port2 } = new MessageChannel();
      top.postMessage("twinloop", "*", [port2]);
      port1.postMessage({ records: [{ type: "halt", code: "guard" }], status: null });
      setTimeout(() => console.log("</script><b>text</b>"), 100);`);
    assert.deepEqual(nativeLines, ["</script><b>text</b>"]);
  });

  test("says so when a frame out of sight does not render", async () => {
    await lanes.page.$eval("twin-loop", (element) =>
      element.style.setProperty("display", "none", "important"),
    );
    const { judgement } = await lanes.run(
      "let n = 0; (function next() { if (++n < 600) requestAnimationFrame(next); })();",
    );
    assert.equal(judgement.cause.code, "hidden");
  });
});

describeLanes("hosting", (lanes) => {
  async function visit(t, pages) {
    const server = await serve(pages);
    t.after(server.close);
    await lanes.open(`${server.url}post.html`);
    return server;
  }

  test("works from another origin, under a strict policy", async (t) => {
    const cdn = lanes.server.url;
    const policy = `default-src 'none'; script-src ${cdn} 'wasm-unsafe-eval'; connect-src ${cdn};
      worker-src blob:; frame-src ${cdn}; style-src 'unsafe-inline'`;
    const meta = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">`;
    await visit(t, { "post.html": meta + post(`${cdn}twinloop.js`, `frame-url="${cdn}frame.html"`) });
    await lanes.agree(...HELLO);
  });

  test("loads the engine again after a failure, and then only once", async (t) => {
    const pages = { "post.html": post(), [engine]: (_, response) => response.writeHead(503).end() };
    const server = await visit(t, pages);
    await assert.rejects(lanes.run(HELLO[0]), /503/);
    delete pages[engine];
    await lanes.agree(...HELLO);
    await lanes.agree(...HELLO);
    assert.equal(server.requests.filter((path) => path.endsWith(engine)).length, 2);
  });

  test("replaces a worker that a stopped run has left stuck", async (t) => {
    const server = await visit(t, { "post.html": post() + spy });
    await lanes.agree(...HELLO);
    const stuck = lanes
      .run("/^(?=(a+)+b)/.test('a'.repeat(60));")
      .then(assert.fail, (error) => error.message);
    await lanes.page.waitForFunction(() => window.asked.argument.code.includes("repeat"));
    await lanes.page.$eval("twin-loop", (element) => {
      element.remove();
      document.body.append(element);
    });
    assert.match(await stuck, /abort|stopped/i);
    await lanes.agree(...HELLO);
    assert.equal(await lanes.page.evaluate(() => window.workers), 2);
    assert.equal(server.requests.filter((path) => path.endsWith(engine)).length, 1);
  });
});
