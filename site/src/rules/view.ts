import { html, nothing } from "lit";
import type { Messages } from "../view/messages/index.ts";
import { rules } from "./index.ts";

/** The rules of engine/explore that are no reasons, each with a reason that rests on the same rule. */
const KINDRED: Record<string, string> = {
  "microtasks-first": "microtask-checkpoint",
  "microtask-order": "oldest-microtask",
  "run-to-completion": "next-statement",
};

/** Node shares these with the browsers, but lays down its own rule for them. */
const ON_NODE: Record<string, string> = {
  "microtask-checkpoint": "drain-ticks",
  "oldest-microtask": "drain-ticks",
  "queue-microtask": "drain-ticks",
  "queue.microtask": "drain-ticks",
  uncaught: "uncaught-listener",
  "unhandled-rejection": "node-rejection-event",
};

/** The link to the rule behind a reason, or behind a queue whose code is written `queue.CODE`. */
export function ruleLink(t: Messages, code: string, onNode = false): unknown {
  const reason = KINDRED[code] ?? code;
  const link = rules.links?.LINKS.get((onNode && ON_NODE[reason]) || reason);
  if (!link) return nothing;
  return html` <a class="rule" href=${link.href} target="_blank" rel="noreferrer">${t("why.rule", link.source)}</a>`;
}
