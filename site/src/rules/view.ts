import { html, nothing } from "lit";
import type { Messages } from "../view/messages/index.ts";
import { rules } from "./index.ts";

/** The link to the rule behind a reason, or behind a queue whose code is written `queue.CODE`. */
export function ruleLink(t: Messages, code: string): unknown {
  const link = rules.links?.LINKS.get(code);
  if (!link) return nothing;
  return html` <a class="rule" href=${link.href} target="_blank" rel="noreferrer">${t("why.rule", link.source)}</a>`;
}
