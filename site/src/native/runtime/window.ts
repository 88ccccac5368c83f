// The frame's end of the port to the page, and the start of the snippet.

import type { Command, Plan } from "../types.ts";
import { flush, halt, journal } from "./journal.ts";
import { reportErrors } from "./output.ts";
import { listen, now, post, uncurry } from "./patch.ts";
import { activity, addProbe, expect, release, status } from "./pending.ts";

/** How long a script waits for a page that is loaded and painted. */
const SETTLE_MS = 2000;
/** Firefox renders an idle page as soon as it is asked to, but one that it has just painted at the next tick. */
const REST_MS = 100;

const appendTo = uncurry(Element?.prototype.append);

/** Adds a script after the body, where the snippet does not come across it. */
function addScript(type: string, text: string): void {
  // In Chromium, a change to the head would queue the microtask of mutation observers early.
  const script = Object.assign(document.createElement("script"), { type, async: false });
  appendTo(script, text);
  appendTo(document.documentElement, script);
}

function run({ kind, code }: Plan): void {
  if (kind === "js") {
    addScript("", code);
    return;
  }
  // A module starts in a later task, and no event tells of it. The next module starts after it.
  const id = expect("module");
  const key = "__twinloopStarted";
  Object.defineProperty(window, key, { value: () => release(id) });
  addScript("module", code);
  addScript("module", `${key}()`);
}

/** Connects to the page. Call it before anything is intercepted. */
export function connectWindow(plan: Plan): void {
  const { port1: port, port2 } = new MessageChannel();
  journal.send = (batch) => post(port, batch);

  // Markup runs as it is parsed. A script gets a task of its own in an idle page: Firefox defers timers
  // while a page loads, and a frame's first paint takes long.
  let started = plan.kind === "html";
  // The model's page has the focus. A snippet that cannot tell leaves it in the editor.
  if (/focus|blur|activeElement|showModal/i.test(plan.code)) focus();
  let restedAt = Number.POSITIVE_INFINITY;
  const deadline = now() + SETTLE_MS;
  if (!started) {
    // This tells of the first frame, and leaves the first handle of requestAnimationFrame to the snippet.
    new ResizeObserver((_, observer) => {
      observer.disconnect();
      restedAt = now() + (plan.code.includes("requestAnimationFrame") ? REST_MS : 0);
    }).observe(document.documentElement);
  }
  addProbe(() => started && document.readyState === "complete");

  listen(window, "pagehide", (event) => event.isTrusted && halt("left"));
  port.onmessage = ({ data: command }: MessageEvent<Command>) => {
    reportErrors();
    if (command.type === "halt") halt();
    else if (command.type === "sleep") {
      if (command.activity === activity()) journal.asleep = true;
      else flush();
    } else {
      flush(status(!started));
      const settled = (command.loaded && (now() >= restedAt || !command.visible)) || now() > deadline;
      if (started || !settled || document.readyState !== "complete") return;
      started = true;
      run(plan);
    }
  };
  parent.parent.postMessage("twinloop", "*", [port2]);
}
