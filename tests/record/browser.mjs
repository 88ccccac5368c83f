// Runs a case in a real browser.
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../browser/launch.mjs";
import { directives, serve } from "./server.mjs";

const SETTLE_MS = 120; // for the work of loading to end
const MAX_POLLS = 100;

// Runs in the page. A port's task has timer nesting level 0. Chromium queues the
// MutationObserver microtask when a script joins <head>, so it joins <body>.
function start(source, kind) {
  const script = document.createElement("script");
  script.type = kind === "mjs" ? "module" : "";
  script.textContent = source;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => document.body.append(script);
  // The wait keeps the driver's own tasks away from the case's first ones.
  setTimeout(() => port2.postMessage(0), 20 + Math.random() * 17);
}

async function linesWhenQuiet(page, quiet) {
  for (let polls = 0, seen = -1; polls < MAX_POLLS; polls++) {
    await sleep(polls === 0 ? quiet / 2 : quiet);
    const lines = await page.evaluate(() => window.__lines);
    if (lines.length === seen) return lines;
    seen = lines.length;
  }
  throw new Error("the case never stops printing");
}

async function runOnce(page, url, { source, kind }, quiet) {
  await page.goto(url);
  if (kind !== "html") {
    await sleep(SETTLE_MS);
    await page.evaluate(start, source, kind);
  }
  let lines = await linesWhenQuiet(page, quiet);
  for (const selector of directives(source, "click")) {
    await page.click(selector);
    lines = await linesWhenQuiet(page, quiet);
  }
  return { lines };
}

/** Starts a browser. It has one tab, since a tab in the background gets no frames and slow timers. */
export async function openBrowser(host, { quiet }) {
  const browser = await launch(host);
  const page = await browser.newPage(); // Firefox's first tab never has the focus
  await page.bringToFront();
  return {
    version: (await browser.version()).split("/").at(-1),
    close: () => browser.close(),
    async record(testCase, runs) {
      const server = await serve(testCase);
      try {
        const results = [];
        while (results.length < runs) results.push(await runOnce(page, server.url, testCase, quiet));
        return results;
      } finally {
        server.close();
      }
    },
  };
}
