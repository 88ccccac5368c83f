import { html, nothing } from "lit";
import type { Messages } from "../view/messages/index.ts";
import { rules } from "./index.ts";

/** The rules of engine/explore that are no reasons, each with a reason that rests on the same rule. */
const KINDRED: Record<string, string> = {
  "microtasks-first": "microtask-checkpoint",
  "microtask-order": "oldest-microtask",
  "run-to-completion": "next-statement",
};

/** The link to the rule behind a reason, or behind a queue whose code is written `queue.CODE`. */
export function ruleLink(t: Messages, code: string): unknown {
  const link = rules.links?.LINKS.get(KINDRED[code] ?? code);
  if (!link) return nothing;
  return html` <a class="rule" href=${link.href} target="_blank" rel="noreferrer">${t("why.rule", link.source)}</a>`;
}
