// A widget that nobody has opened is the author's own code block, with a button laid over its edge.
// It takes no room of its own, so nothing moves when the script arrives.

import { html, type TemplateResult, unsafeCSS } from "lit";
import { icon } from "../view/icons.ts";
import type { Language } from "../view/messages/language.ts";
import sheet from "./folded.css";

export const foldedStyles = unsafeCSS(sheet);

/** These are needed before the other messages have loaded. */
const LABELS = {
  en: { step: "Step through", predict: "Predict the output", failed: "Did not load. Try again" },
  zh: { step: "逐步运行", predict: "预测输出", failed: "加载失败，请重试" },
} satisfies Record<Language, object>;

export interface Opener {
  language: Language;
  label: keyof typeof LABELS.en;
  scheme: string;
  busy: boolean;
  /** Called when a press is likely. */
  prepare(): void;
  press(): void;
}

export function opener({ language, label, scheme, busy, prepare, press }: Opener): TemplateResult {
  return html`
    <button class="opener ${scheme}" part="opener" lang=${language} aria-busy=${busy} @pointerenter=${prepare} @focus=${prepare} @click=${press}>
      ${icon("logo")}${LABELS[language][label]}
    </button>`;
}
