import type { Upgrade } from "./api.ts";
import { codeBlocks } from "./blocks.ts";

/** The boxes that generators put around a block, with its line numbers and buttons. */
const BOX = ".highlight, .highlighter-rouge, .theme-code-block, div[class*='language-']";

function wrap(match: Element, attributes: Record<string, string>): void {
  let block = match.closest("pre") ?? match;
  // A wrapper that holds more than this block is the page's, such as a group of tabs.
  for (let box = block.closest(BOX); box; box = box.parentElement?.closest(BOX) ?? null) {
    if (codeBlocks(box).length === 1) block = box;
  }
  if (block.closest("twin-loop") || block.querySelector("twin-loop")) return;
  if (!block.matches("pre") && !block.querySelector("pre")) return;
  const widget = document.createElement("twin-loop");
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  block.replaceWith(widget);
  widget.append(block);
}

export const upgrade: Upgrade = (selector, attributes = {}) => {
  if (!globalThis.document) return () => {};
  const wrapAll = (): void => {
    for (const match of document.querySelectorAll(selector)) wrap(match, attributes);
  };
  wrapAll();
  const observer = new MutationObserver(wrapAll);
  observer.observe(document.documentElement, { childList: true, subtree: true });
  return () => observer.disconnect();
};

/** Follows `<script data-twinloop="SELECTOR">`, whose other data attributes go to each widget. */
export function upgradeAsTold(): void {
  for (const script of document.querySelectorAll<HTMLElement>("script[data-twinloop]")) {
    const given = [...script.attributes].filter(({ name }) => /^data-(?!twinloop$)./.test(name));
    const attributes = given.map(({ name, value }) => [name.slice("data-".length), value]);
    upgrade(script.dataset.twinloop ?? "", Object.fromEntries(attributes));
  }
}
