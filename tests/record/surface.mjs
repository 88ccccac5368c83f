// Records the names that the installed browsers have into engine/surface/names.txt.
// Usage: node tests/record/surface.mjs
import { writeFileSync } from "node:fs";
import { launch } from "../browser/launch.mjs";
import { serve } from "./server.mjs";

// The objects whose members are recorded: all that the model has or may get.
const OWNERS = new RegExp(
  `^(${[
    "(Custom|UI|Focus|Mouse|Pointer|Keyboard|Input|Composition|Wheel|Submit|Toggle|Transition)?Event",
    "(Error|PromiseRejection|Message|Progress|PageTransition|HashChange|PopState)Event",
    "HTML.*|(Mutation|Resize|Intersection)Observer(Entry|Size)?|Abort.*|Task.*|Performance(Entry|Mark|Measure)?|XMLHttpRequest.*",
    "DOM(Exception|Rect.*|TokenList|StringMap)|EventTarget|Node|NodeList|Element|Document(Fragment|Type)?",
    "CharacterData|Text|Comment|Attr|NamedNodeMap|MutationRecord|Message(Channel|Port)|BroadcastChannel|Worker",
    "Scheduler|IdleDeadline|Request|Response|Headers|Blob|URL|URLSearchParams|Location|Navigator|Text(En|De)coder",
    "Animation|TextDecoderStream|PerformanceObserver(EntryList)?",
    "ShadowRoot|CustomElementRegistry|ValidityState|FormData|FileReader|History|Storage|ReadableStream(Default.*)?",
    "Object|Function|Array|ArrayBuffer|String|Number|BigInt|Symbol|RegExp|Date|Error|Map|Set|WeakMap|WeakSet",
    "Iterator|DataView|Uint8Array|Math|JSON|Reflect|console",
  ].join("|")})$`,
);

// Runs in the page.
async function collect(pattern) {
  const names = Object.getOwnPropertyNames;
  const code = "postMessage([self, WorkerGlobalScope.prototype].flatMap(Object.getOwnPropertyNames))";
  const worker = new Worker(URL.createObjectURL(new Blob([code])));
  const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve));
  const rows = { window: names(window).filter((name) => !name.startsWith("_")), worker: data };
  for (const name of rows.window.filter((name) => new RegExp(pattern).test(name))) {
    const owner = window[name];
    rows[name] = names(owner);
    if (owner.prototype) rows[`${name}.prototype`] = names(owner.prototype);
  }
  rows["Location.prototype"] = names(location);
  return rows;
}

async function record(host, url) {
  const browser = await launch(host);
  try {
    const page = await browser.newPage();
    await page.goto(url);
    return { version: await browser.version(), rows: await page.evaluate(collect, OWNERS.source) };
  } finally {
    await browser.close();
  }
}

const server = await serve({ source: "", kind: "js" });
const chrome = await record("chrome", server.url);
const firefox = await record("firefox", server.url);
server.close();

const lines = [`# Made by tests/record/surface.mjs from ${chrome.version} and ${firefox.version}.`];
for (const owner of Object.keys({ ...chrome.rows, ...firefox.rows }).sort()) {
  const [inChrome, inFirefox] = [chrome, firefox].map(({ rows }) => new Set(rows[owner]));
  const everyFunctionHas = /^[A-Z]\w*$/.test(owner)
    ? ["length", "name", "prototype", "arguments", "caller"]
    : [];
  const members = [...new Set([...inChrome, ...inFirefox])]
    .filter((name) => name !== "constructor" && !everyFunctionHas.includes(name))
    .sort()
    .map((name) => name + (inFirefox.has(name) ? "" : ":c") + (inChrome.has(name) ? "" : ":f"));
  if (members.length > 0) lines.push([owner, ...members].join(" "));
}
writeFileSync(new URL("../../engine/surface/names.txt", import.meta.url), `${lines.join("\n")}\n`);
