// Real clicks, which the model is told of by selector, and what else the frame does not share with it.

import { obstacle, record } from "./journal.ts";
import { type Arguments, apply, intercept, interceptGetter, listen } from "./patch.ts";
import { addProbe, isWaiting } from "./pending.ts";

const escapeName = globalThis.CSS?.escape;

/** Returns a selector of which the element is the first match. */
function selectorOf(element: Element): string {
  const byId = `#${escapeName(element.id)}`;
  if (element.id && document.querySelector(byId) === element) return byId;
  const { parentElement, localName } = element;
  if (!parentElement || element === document.body) return localName;
  const kin = Array.from(parentElement.children).filter((child) => child.localName === localName);
  return `${selectorOf(parentElement)} > ${escapeName(localName)}:nth-of-type(${kin.indexOf(element) + 1})`;
}

function find(selector: string): Element | null {
  try {
    return document.querySelector(selector);
  } catch {
    return null; // the model has said what is wrong with it
  }
}

/**
 * Reports real clicks. `prompts` are the selectors of the snippet's `@click` comments: the model makes
 * those first, then the others, each once the page is idle.
 */
export function installClicks(prompts: string[]): void {
  let next = 0;
  let pressed: { selector: string; prompted: boolean } | undefined;
  const on = (type: string, listener: (target: Element, event: Event) => void): void => {
    const filter = (event: Event): void => {
      if (event.isTrusted && event.target instanceof Element) listener(event.target, event);
    };
    listen(window, type, filter, true);
  };

  // The target is named before any listener of the snippet can move it.
  on("pointerdown", (target, event) => {
    if ((event as PointerEvent).button !== 0) return;
    if (pressed) obstacle("input", "a press without a click");
    if (isWaiting()) obstacle("input", "a click before the page was idle");
    const prompt = prompts[next];
    const wanted = prompt === undefined ? null : find(prompt);
    pressed = { selector: selectorOf(target), prompted: wanted?.contains(target) ?? false };
    if (prompt !== undefined && wanted !== target)
      obstacle("input", `a click on ${pressed.selector}, not ${prompt}`);
  });
  // A disabled or removed element gets no click event, so the release is what counts.
  on("pointerup", () => {
    if (!pressed) return;
    record({ type: "click", ...pressed });
    if (pressed.prompted) next++;
    pressed = undefined;
  });

  // A prompt can be answered from the keyboard too, though the model's click is the mouse's.
  on("keydown", (target, event) => {
    obstacle("input", "the keyboard");
    const selector = prompts[next];
    if (selector === undefined || find(selector) !== target || (event as KeyboardEvent).key !== "Enter")
      return;
    record({ type: "click", selector, prompted: true });
    next++;
  });
}

/** The frame follows no link, so one to a fragment sets the hash after the last listener. */
function followFragment(click: Event): void {
  const link = click.target instanceof Element ? click.target.closest("a[href^='#']") : null;
  if (!link) return;
  obstacle("sandbox", "a link");
  const follow = (event: Event): void => {
    if (event === click && !event.defaultPrevented) location.hash = link.getAttribute("href") ?? "";
  };
  listen(window, "click", follow, { once: true });
}

/** Notes what the sandbox and its policy refuse, and a page of the snippet's own would not. */
export function watchSandbox(): void {
  const refused =
    (name: string) =>
    (real: (...args: Arguments) => unknown, args: unknown): unknown => {
      try {
        return apply(real, undefined, Array.isArray(args) ? args : []);
      } catch (error) {
        obstacle("sandbox", name);
        throw error;
      }
    };
  for (const name of ["localStorage", "sessionStorage", "caches"])
    interceptGetter(window, name, refused(name));
  interceptGetter(document, "cookie", refused("document.cookie"));
  interceptGetter(navigator, "serviceWorker", refused("navigator.serviceWorker"));
  interceptGetter(window, "indexedDB", (real) => {
    obstacle("sandbox", "indexedDB");
    return real();
  });
  for (const name of ["pushState", "replaceState"]) intercept(History.prototype, name, refused("history"));
  for (const name of ["back", "forward", "go"]) {
    intercept(History.prototype, name, (real, args) => {
      obstacle("sandbox", "history"); // which the frame shares with the page
      return apply(real, undefined, args);
    });
  }
  listen(window, "click", followFragment, true);
  intercept(HTMLElement.prototype, "focus", (real, [options]) => {
    if (!document.hasFocus()) obstacle("focus", "");
    real(options);
  });
  addProbe(() => {
    if (find("[autofocus]")) obstacle("sandbox", "autofocus");
    return true;
  });
  intercept(window, "open", () => {
    obstacle("sandbox", "window.open");
    return null;
  });
  listen(
    window,
    "securitypolicyviolation",
    (event) => {
      const { effectiveDirective } = event as SecurityPolicyViolationEvent;
      if (effectiveDirective !== "form-action") obstacle("sandbox", `a load under ${effectiveDirective}`);
    },
    true,
  );
  // No content security policy covers peer connections.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) Reflect.deleteProperty(window, name);
}
