// Makes the sandboxed frame, and connects to the runtime inside it.

import runtime from "twinloop:runtime";
import holder from "./frame.html";
import type { Plan } from "./types.ts";

/** The runtime keeps these for itself, since a snippet may well declare its own `Map` or `Node`. */
const GLOBALS = `AbortSignal,Array,ArrayBuffer,Blob,BroadcastChannel,DOMException,Date,Element,Error,ErrorEvent,
JSON,Map,Math,MessageChannel,Node,Number,Object,ProgressEvent,Promise,Proxy,Reflect,RegExp,Request,Set,String,
Symbol,URL,URLSearchParams,Uint8Array,WeakMap,WeakSet,performance`;

function page(plan: Plan): string {
  const data = JSON.stringify(JSON.stringify(plan));
  return (
    // A link would replace the page. As a pop-up, the sandbox refuses it.
    `<!doctype html><base target="_blank"><script>__twinloop=${data.replaceAll("<", "\\u003c")};document.currentScript.remove()</script>` +
    `<script>{const{${GLOBALS}}=globalThis;${runtime}}</script>${plan.kind === "html" ? plan.code : "<body>"}`
  );
}

/**
 * Puts the snippet's frame in a container until the signal aborts. The runtime's first message, which
 * precedes any code of the snippet, brings the only port that the page listens to.
 */
export function openFrame(
  container: HTMLElement,
  plan: Plan,
  url: string | undefined,
  signal: AbortSignal,
  connect: (port: MessagePort) => void,
): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.title = "The snippet, running in your browser";
  frame.setAttribute("sandbox", "allow-scripts allow-forms");
  frame.style.cssText =
    "display: block; width: 100%; height: 100%; border: 0; background: white; color-scheme: light";
  if (url) frame.src = url;
  else frame.srcdoc = holder;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(page(plan), "*"), { once: true });

  const greet = ({ source, ports: [port] }: MessageEvent): void => {
    const outer = frame.contentWindow;
    if (!port || !outer?.length || source !== outer[0]) return;
    removeEventListener("message", greet);
    signal.addEventListener("abort", () => port.close());
    connect(port);
  };
  addEventListener("message", greet, { signal });
  signal.addEventListener("abort", () => frame.remove());
  container.append(frame);
  return frame;
}
