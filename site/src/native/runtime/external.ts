// External scripts are the browser's own, on a blob that holds the declared response. A blob comes at
// once, so a script is kept from starting until its delay has passed.
//
// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element

import type { Plan } from "../types.ts";
import { addressOf, answerTo, isLocal } from "./answers.ts";
import { textOf } from "./blobs.ts";
import { obstacle } from "./journal.ts";
import { listen, now, uncurry } from "./patch.ts";
import { expect, release } from "./pending.ts";
import { after } from "./scheduling.ts";
import { guarded, refuse } from "./sources.ts";

/** A script that has started before, as one from `innerHTML` has, gives no event. */
const LOAD_MS = 1000;
/** A blob that takes a while to read leaves the loop idle meanwhile, as a request does. */
const PADDING = 1 << 18;

const setAttribute = uncurry(Element?.prototype.setAttribute);
const appendTo = uncurry(Element?.prototype.append);
const write: (target: Document, markup: string) => void = uncurry(globalThis.Document?.prototype.write);

let plan: Plan;
const requested = new WeakSet<Element>();
/** When the last script that must run in order is due, and the last that holds up the parser. */
let orderedDue = 0;
let parserDue = 0;
let deferredDue = 0;
let whenDue: (() => void) | undefined;
let pause: string | undefined;

const scriptAt = (text: string): string => addressOf(new Blob([text], { type: "text/javascript" }));

/** Returns a blob's URL for a script's, and when it is due. */
function request(url: string): { address: string; due: number } {
  if (plan.code.includes("MutationObserver")) obstacle("sandbox", "an external script");
  if (isLocal(url)) {
    const text = textOf(url);
    if (text === undefined && !plan.finished) refuse();
    return { address: text === undefined ? url : scriptAt(guarded(text)), due: now() };
  }
  const { text, status, body, delay } = answerTo(plan, "GET", url);
  return {
    address: body && status < 300 ? scriptAt(guarded(text)) : addressOf(undefined),
    due: now() + delay,
  };
}

/** Keeps the page's load event waiting, by loads of images that are not in the page. */
function delayLoadEvent(goesOn: () => boolean): void {
  if (document.readyState === "complete" || !goesOn()) return;
  const image = document.createElement("img");
  listen(image, "error", () => delayLoadEvent(goesOn));
  image.src = `${pauseAddress()}#${now()}`;
}

function load(script: HTMLScriptElement): void {
  const url = script.getAttribute("src") ?? "";
  let { address, due } = request(url);
  if (!script.async) due = orderedDue = Math.max(due, orderedDue + 1);
  const delay = Math.max(Math.ceil(due - now()), 0);
  const id = expect("script", delay);
  let started = false;
  delayLoadEvent(() => !started);
  for (const type of ["load", "error"]) listen(script, type, () => release(id), true);
  after(delay, () => {
    const { isConnected } = script;
    script.removeAttribute("src");
    setAttribute(script, "src", address);
    // A script runs although it has been removed since its request.
    if (!isConnected) {
      appendTo(document.documentElement, script);
      script.remove();
    }
    setAttribute(script, "src", url);
    started = true;
    after(LOAD_MS, () => release(id));
  });
}

/** Makes a change that would start some external scripts, and loads those from the declared responses. */
export function loading<T>(scripts: HTMLScriptElement[], change: () => T): T {
  // A script of an unknown type does not start, and getting its type back does not start it.
  const held = scripts
    .filter((script) => !requested.has(script) && script.type !== "module")
    .map((script) => ({ script, type: script.getAttribute("type") }));
  for (const { script } of held) setAttribute(script, "type", "held");
  try {
    return change();
  } finally {
    for (const { script, type } of held) {
      if (type === null) script.removeAttribute("type");
      else setAttribute(script, "type", type);
      if (!script.isConnected || !script.hasAttribute("src")) continue;
      requested.add(script);
      load(script);
    }
  }
}

function writeScript(attributes: Record<string, string>): HTMLScriptElement {
  const quote = (value: string): string => value.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const list = Object.entries(attributes).map(([name, value]) => ` ${name}="${quote(value)}"`);
  write(document, `<script${list.join("")}><\x2fscript>`);
  return document.scripts[document.scripts.length - 1] as HTMLScriptElement;
}

function pauseAddress(): string {
  pause ??= scriptAt(`__twinloop.resume()${" ".repeat(PADDING)}`);
  return pause;
}

/** Keeps the parser waiting, for one script after another, until `parserDue`. */
function resume(): void {
  document.currentScript?.remove();
  if (now() < parserDue) writeScript({ src: pauseAddress() }).remove();
  else whenDue?.();
}

/** The engine puts calls of these in a page's markup. */
export const parserHooks = {
  resume,
  /** Stands in the place of an external script. */
  external(attributes: Record<string, string> & { src: string }): void {
    const { src, type } = attributes;
    if ("async" in attributes) {
      document.currentScript?.remove();
      const script = writeScript({ ...attributes, type: "held" });
      if (type === undefined) script.removeAttribute("type");
      else setAttribute(script, "type", type);
      loading([script], () => {});
      return;
    }
    const { address, due } = request(src);
    if ("defer" in attributes) deferredDue = Math.max(deferredDue, due);
    else parserDue = due;
    whenDue = () => {
      const script = writeScript({ ...attributes, src: address });
      requested.add(script);
      setAttribute(script, "src", src);
    };
    resume();
  },
  /** Ends the markup. Nothing can hold back a deferred script, so the parser waits for it here. */
  parsed(): void {
    if (now() < deferredDue) obstacle("sandbox", "a deferred script");
    parserDue = deferredDue;
    whenDue = undefined;
    resume();
  },
};

export function installExternal(given: Plan): void {
  plan = given;
}
