import { html, type TemplateResult } from "lit";

const PATHS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M5.5 3v10M10.5 3v10",
  stop: "M4 4h8v8H4z",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  close: "M4 4l8 8M12 4l-8 8",
  check: "M3 8.5l3.5 3.5L13 4.5",
  differs: "M3 6h10M3 10h10M10.5 2.5l-5 11",
  info: "M8 7.5v4M8 4.7v.1M14.5 8a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0",
  warning: "M8 6.5v3M8 11.7v.1M8 1.8 14.8 14H1.2z",
  logo: "M8 8C6.5 5.8 5.4 5 4 5a3 3 0 0 0 0 6c1.4 0 2.5-.8 4-3s2.6-3 4-3a3 3 0 0 1 0 6c-1.4 0-2.5-.8-4-3",
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}

/** A button that shows only an icon. It stays focusable when it can do nothing, so the keyboard keeps its place. */
export function iconButton(name: Icon, label: string, press: () => void, enabled = true): TemplateResult {
  return html`<button class="square" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${enabled ? press : undefined}>${icon(name)}</button>`;
}
