import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Icon, icon } from "./icons.ts";
import type { Key, Messages } from "./messages/index.ts";

export interface Choice<T> {
  name: string;
  label: string;
  value: T;
  options: readonly T[];
  text(option: T): string;
  choose(option: T): void;
}

export function select<T>({ name, label, value, options, text, choose }: Choice<T>): TemplateResult {
  const changed = (event: Event): void =>
    choose(options[(event.target as HTMLSelectElement).selectedIndex] as T);
  return html`
    <select name=${name} aria-label=${label} title=${label} @change=${changed}>
      ${options.map((option) => html`<option value=${String(option)} .selected=${live(option === value)}>${text(option)}</option>`)}
    </select>`;
}

const TONES = { good: "check", bad: "differs", caution: "warning", neutral: "info" } satisfies Record<
  string,
  Icon
>;
export type Tone = keyof typeof TONES;

/** A message with its controls. Each tone has an icon as well as a colour. */
export function notice(tone: Tone, text: unknown, controls?: unknown, name = ""): TemplateResult {
  return html`<div class="notice ${tone} ${name}">${icon(TONES[tone])}<div><p>${text}</p>${controls}</div></div>`;
}

export function button(label: string, press: () => void): TemplateResult {
  return html`<button @click=${press}>${label}</button>`;
}

/** For a part whose script did not load. */
export function unloaded(t: Messages, key: Key): TemplateResult {
  return notice(
    "caution",
    t(key),
    button(t("reload"), () => location.reload()),
  );
}
