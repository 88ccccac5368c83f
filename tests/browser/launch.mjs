// Starts the installed browsers, and serves files to them.

import { accessSync, constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The model's host for each browser under test. TWINLOOP_BROWSERS narrows the list. */
export const hosts = (process.env.TWINLOOP_BROWSERS ?? "chrome,firefox").split(",");

const programs = {
  chrome: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
  firefox: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
};

function executable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Finds a browser: in TWINLOOP_CHROME or TWINLOOP_FIREFOX, or else on PATH. */
export function findBrowser(host) {
  const directories = process.env.PATH.split(delimiter);
  const paths = programs[host].flatMap((name) =>
    name.startsWith("/") ? name : directories.map((directory) => join(directory, name)),
  );
  return process.env[`TWINLOOP_${host.toUpperCase()}`] ?? paths.find(executable);
}

/** Starts "chrome" or "firefox", headless, with a profile that closing it removes. */
export function launch(host) {
  const executablePath = findBrowser(host);
  if (!executablePath) throw new Error(`Install ${programs[host][0]}, or set TWINLOOP_${host.toUpperCase()}`);
  const quiet = ["background-networking", "component-update", "sync", "quic"].map(
    (name) => `--disable-${name}`,
  );
  const args = [...quiet, "--no-first-run", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({
    browser: host,
    executablePath,
    args: host === "chrome" ? args : [],
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
  });
}

const types = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * Serves dist/ on loopback under a sub-path, as a static host would. `pages` maps further names to
 * their text, or to a request handler. `requests` lists the paths that were asked for.
 */
export async function serve(pages = {}) {
  const base = "/some/path/";
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const name = normalize(pathname).slice(base.length) || "index.html";
    if (typeof pages[name] === "function") return pages[name](request, response);
    const body = pages[name] ?? (await readFile(join(root, "dist", name)).catch(() => null));
    if (body === null || !pathname.startsWith(base)) return response.writeHead(404).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
