// Guards the source that reaches the browser through the DOM: inserted scripts, and handler attributes.

import { loading } from "./external.ts";
import { type Arguments, apply, intercept, interceptGetter, interceptSetter, uncurry } from "./patch.ts";
import { evaluate, guarded, refuse, unguarded } from "./sources.ts";

const SCRIPT_TYPE = /^\s*(?:module|.*(?:java|ecma)script|)\s*$/i;
const INSERTIONS = `appendChild insertBefore replaceChild append prepend before after replaceWith
  replaceChildren insertAdjacentElement insertAdjacentText insertNode`.split(/\s+/);

function subtree(node: unknown): Element[] {
  const below = node instanceof Element || node instanceof DocumentFragment ? node.querySelectorAll("*") : [];
  return node instanceof Element ? [node, ...below] : [...below];
}

function isScript(node: unknown): node is HTMLScriptElement {
  return (
    node instanceof Element &&
    node.localName === "script" &&
    SCRIPT_TYPE.test(node.getAttribute("type") ?? "")
  );
}

/**
 * Puts a guarded function in the place of each handler that an attribute gave. The attribute stays as it
 * is, and so does the handler's place among the listeners.
 *
 * https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
 */
function guardHandlers(element: Element): void {
  for (const { name, value } of element.attributes) {
    if (!name.startsWith("on") || !(name in element)) continue;
    const code = guarded(value);
    if (code === value || !String(Reflect.get(element, name)).includes(value)) continue;
    const parameters =
      name === "onerror" && element === document.body ? "event,source,lineno,colno,error" : "event";
    const scopes = "with(this.ownerDocument)with(this.form??{})with(this)";
    const make = evaluate(`(function(){${scopes}return function ${name}(${parameters}) {\n${code}\n}})`);
    Reflect.set(element, name, apply(make as () => unknown, element, []));
  }
}

/** Of a script that has been written in part. */
let unclosed = "";

/** Returns markup for `document.write`, with guards in its scripts. */
function guardWritten(markup: string): string {
  const begun = unclosed;
  unclosed = "";
  const scripts = /(<script\b[^>]*>)(.*?)(<\/script|$)/gis;
  const whole = (begun + markup).replace(scripts, (script, start, text, end) => {
    if (end) return start + guarded(text) + end;
    unclosed = script;
    return script;
  });
  if (!whole.startsWith(begun)) refuse(); // a guard belongs in what the parser has already
  return whole.slice(begun.length);
}

export function guardInserted(): void {
  const replaceChildren = uncurry(Element.prototype.replaceChildren);

  const insert = (real: (...args: Arguments) => unknown, args: Arguments, parent: unknown): unknown => {
    const runsAtOnce = isScript(parent) && parent.isConnected;
    const external: HTMLScriptElement[] = [];
    const guardedArgs = args.map((node) => {
      for (const element of subtree(node)) {
        guardHandlers(element);
        if (!isScript(element) || element.isConnected) continue;
        if (element.hasAttribute("src")) external.push(element);
        const code = guarded(element.text);
        if (code !== element.text) replaceChildren(element, code);
      }
      if (runsAtOnce && node instanceof Text) node.data = guarded(node.data);
      return runsAtOnce ? guarded(node) : node;
    });
    return loading(external, () => apply(real, undefined, guardedArgs));
  };
  for (const { prototype } of [Node, Element, CharacterData, Document, DocumentFragment, Range]) {
    for (const name of INSERTIONS) if (Object.hasOwn(prototype, name)) intercept(prototype, name, insert);
  }

  const script = HTMLScriptElement.prototype;
  for (const name of ["text", "textContent", "innerText", "innerHTML"]) {
    interceptSetter(script, name, (real, value, node) => {
      real(isScript(node) && node.isConnected ? guarded(String(value)) : value);
    });
    interceptGetter(script, name, (real, node) => (isScript(node) ? unguarded(real() as string) : real()));
  }

  interceptSetter(script, "src", (real, value, node) =>
    loading(isScript(node) ? [node] : [], () => real(value)),
  );

  const changeMarkup = (element: Element | ShadowRoot, change: () => void): void => {
    const around = element.parentNode ?? element;
    change();
    for (const changed of subtree(around)) guardHandlers(changed);
  };
  for (const name of ["innerHTML", "outerHTML"])
    interceptSetter(Element.prototype, name, (real, value, element) =>
      changeMarkup(element, () => real(value)),
    );
  interceptSetter(ShadowRoot.prototype, "innerHTML", (real, value, root) =>
    changeMarkup(root, () => real(value)),
  );
  intercept(Element.prototype, "insertAdjacentHTML", (real, args, element) =>
    changeMarkup(element, () => apply(real, undefined, args)),
  );
  for (const name of ["setAttribute", "setAttributeNS"]) {
    intercept(Element.prototype, name, (real, args, element) => {
      const external = args.at(-2) === "src" && isScript(element) ? [element] : [];
      loading(external, () => apply(real, undefined, args));
      guardHandlers(element);
    });
  }
  for (const name of ["write", "writeln"]) {
    intercept(Document.prototype, name, (real, args) =>
      changeMarkup(document.documentElement, () => real(guardWritten(args.join("")))),
    );
  }
}
