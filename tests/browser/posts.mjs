// Makes posts with widgets, as an author would.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./launch.mjs";

/** Passes markup through `twinloop bake`. */
export function bake(markup) {
  const directory = mkdtempSync(join(tmpdir(), "twinloop-"));
  const path = join(directory, "post.html");
  try {
    writeFileSync(path, markup);
    execFileSync("go", ["run", "./cmd/twinloop", "bake", path], { cwd: root });
    return readFileSync(path, "utf8");
  } finally {
    rmSync(directory, { recursive: true });
  }
}

export function widget(name, attributes = "") {
  return `<twin-loop ${attributes}><pre><code>setTimeout(() =&gt; console.log("${name} timer"));
Promise.resolve().then(() =&gt; console.log("${name} then"));</code></pre></twin-loop>`;
}

export function page(body, script = "twinloop.js", scriptAttributes = "") {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>
    <script type="module" src="${script}" ${scriptAttributes}></script>${body}`;
}

/** The policy that docs/widget.md asks for. */
export function strictPolicy(source) {
  return `default-src 'none'; script-src ${source} 'wasm-unsafe-eval'; worker-src blob:; connect-src ${source}; frame-src ${source}`;
}

/** A request handler that sends markup under a policy, if one is given. */
export function under(policy, markup) {
  const headers = { "Content-Type": "text/html", ...(policy && { "Content-Security-Policy": policy }) };
  return (_, response) => response.writeHead(200, headers).end(markup);
}

export function fixture(name) {
  return readFileSync(join(root, "tests", name), "utf8");
}

/** Waits until a part of any widget holds a text. */
export function shows({ page }, index, selector, text = "") {
  const holds = (index, selector, text) =>
    Array.from(
      document.querySelectorAll("twin-loop")[index]?.shadowRoot?.querySelectorAll(selector) ?? [],
    ).find((element) => element.textContent.includes(text));
  return page.waitForFunction(holds, { timeout: 60_000, polling: 50 }, index, selector, text);
}

export function engineRequests({ requests }) {
  return requests.filter((path) => path.endsWith(".bin")).length;
}
