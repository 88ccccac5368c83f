import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Marks } from "../marks.ts";
import { reveal } from "../windowed.ts";

/** A listing shows this many lines on either side of the running one. */
const REACH = 200;

function revealLine(line?: Element): void {
  // The line is not in the document until the update ends.
  queueMicrotask(() => {
    if (line instanceof HTMLElement && line.parentElement)
      reveal(line.parentElement, line.offsetTop, line.offsetHeight * 2);
  });
}

/** Code without an editor: the snippet until CodeMirror has loaded, and source made at run time. */
export function listing(code: string, label: string, running: Marks["running"]): TemplateResult {
  const first = Math.max(0, (running?.line ?? 0) - REACH);
  const lines = code.split(/\r\n?|\n/, first + 2 * REACH).slice(first);
  let left = running?.length ?? 0;
  const rows = lines.map((text, i) => {
    const line = first + i + 1;
    if (!running || line < running.line || left <= 0) return html`<div data-line=${line}>${text}</div>`;
    const from = line === running.line ? running.column - 1 : 0;
    const to = from + left;
    left -= text.length - from + 1;
    const parts = html`${text.slice(0, from)}<span class="running-range">${text.slice(from, to)}</span>${text.slice(to)}`;
    if (line > running.line) return html`<div data-line=${line}>${parts}</div>`;
    return keyed(line, html`<div data-line=${line} class="running-line" ${ref(revealLine)}>${parts}</div>`);
  });
  return html`<div class="listing" role="group" tabindex="0" aria-label=${label}>${rows}</div>`;
}
