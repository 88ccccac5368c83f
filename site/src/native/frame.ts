// Makes the sandboxed frame, and connects to the runtime inside it.

import runtime from "twinloop:runtime";
import holder from "./frame.html";
import type { NativeOptions } from "./index.ts";
import { LEAST_VIEWPORT, type Plan } from "./types.ts";

/** The runtime keeps these for itself, since a snippet may well declare its own `Map` or `Node`. */
const GLOBALS = `AbortSignal,Array,ArrayBuffer,Blob,BroadcastChannel,DOMException,Date,DocumentFragment,Element,Error,ErrorEvent,
JSON,Map,Math,MessageChannel,Node,Number,Object,ProgressEvent,Promise,Proxy,Reflect,RegExp,Request,Set,String,
Symbol,Text,URL,URLSearchParams,Uint8Array,WeakMap,WeakSet,performance`;

/** A lower frame is there only to be on screen. */
const SHOWN_HEIGHT = 60;

function page(plan: Plan): string {
  const data = JSON.stringify(JSON.stringify(plan));
  return (
    // A link would replace the page. As a pop-up, the sandbox refuses it.
    `<!doctype html><base target="_blank"><script>__twinloop=${data.replaceAll("<", "\\u003c")};document.currentScript.remove()</script>` +
    `<script>{const{${GLOBALS}}=globalThis;${runtime}}</script>${plan.kind === "html" ? plan.code : "<body>"}`
  );
}

/** Shows a frame in miniature if need be, so that as much of its page is in view as the model assumes. */
function enlarge({ style }: HTMLIFrameElement, container: HTMLElement, signal: AbortSignal): void {
  // A page that is on show must stay large enough to click in.
  if (container.clientHeight >= SHOWN_HEIGHT) {
    container.style.minHeight = `${LEAST_VIEWPORT.height / 2 + 2}px`;
    signal.addEventListener("abort", () => container.style.removeProperty("min-height"));
  }
  const { clientWidth, clientHeight } = container;
  const needed = Math.max(
    (LEAST_VIEWPORT.width + 1) / clientWidth,
    (LEAST_VIEWPORT.height + 1) / clientHeight,
  );
  // Any other scale would put rounding errors into the ratios of intersections.
  const times = 2 ** Math.ceil(Math.log2(needed));
  if (times <= 1 || !Number.isFinite(times)) return;
  style.width = style.height = `${100 * times}%`;
  style.maxWidth = "none";
  style.marginBottom = `${(1 - times) * clientHeight}px`;
  style.transform = `scale(${1 / times})`;
  style.transformOrigin = "0 0";
}

/** The outer frame, which holds the policy. It can load while the model still runs. */
export class Holder {
  readonly frame = document.createElement("iframe");
  readonly #container: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #loaded: Promise<unknown>;

  /** Puts the frame in a container until the signal aborts. */
  constructor(container: HTMLElement, { frameUrl, title }: NativeOptions, signal: AbortSignal) {
    const { frame } = this;
    this.#container = container;
    this.#signal = signal;
    frame.title = title ?? "The snippet, running in your browser";
    frame.setAttribute("sandbox", "allow-scripts allow-forms");
    frame.style.cssText =
      "display: block; width: 100%; height: 100%; border: 0; background: white; color-scheme: light";
    frame.name = frame.title; // which the holder passes on to the frame inside it
    if (frameUrl) frame.src = frameUrl;
    else frame.srcdoc = holder;
    this.#loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    signal.addEventListener("abort", () => frame.remove());
    container.append(frame);
  }

  /**
   * Makes the snippet's frame. The runtime's first message, which precedes any code of the snippet, brings
   * the only port that the page listens to.
   */
  fill(plan: Plan, connect: (port: MessagePort) => void): void {
    const { frame } = this;
    const signal = this.#signal;
    if (plan.code.includes("IntersectionObserver")) enlarge(frame, this.#container, signal);
    const greet = ({ source, ports: [port] }: MessageEvent): void => {
      const outer = frame.contentWindow;
      if (!port || !outer?.length || source !== outer[0]) return;
      removeEventListener("message", greet);
      signal.addEventListener("abort", () => port.close());
      connect(port);
    };
    addEventListener("message", greet, { signal });
    void this.#loaded.then(() => frame.contentWindow?.postMessage(page(plan), "*"));
  }
}
