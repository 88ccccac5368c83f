// The engine words its findings in English. Another language words them from their codes and fields.

import type { Callback, Contest, Judgement, Orders, Remark } from "../engine/types.ts";
import type { Messages } from "../view/messages/index.ts";
import { isNode } from "../view/snippet.ts";

const roughly = (stall: number): number => Math.max(1, Math.round(stall));

function callbackName(t: Messages, callback: Callback | null): string {
  if (!callback) return "";
  const name = t.label(callback.label, callback.queue) || t.named("queue", callback.queue);
  if (callback.prints) return t("callback.prints", name, callback.prints);
  return callback.line > 0 ? t("callback.at", name, callback.line) : t("callback.task", name);
}

/** The two callbacks that race, and why they can. */
export function raceWords(t: Messages, { why, winner, usual, stall }: Contest): string {
  const names = [winner ?? usual, usual].map((callback) => callbackName(t, callback));
  return t.named("race", why.code, why.message, ...names, roughly(stall));
}

/** A rule is about the line that was seen, or is the reason why another line must come first. */
function ruleWords(t: Messages, { code, message }: Remark, line: string): string {
  const reason = t.named("remark", code, t.reason({ code, text: "" }));
  return t.named("rule", code, reason ? t.named("rule", "order", message, line, reason) : message, line);
}

/** A cause is one of the model's stop messages, or has a code of its own. What the browser met follows a colon. */
function causeWords(t: Messages, { code, message }: Remark): string {
  const stop = t.engine(message);
  const own = t.named("cause", code, "", t.mishap(/: (.*)\.$/s.exec(message)?.[1] ?? ""));
  return stop === message ? own || message : stop;
}

/** The one sentence on a judgement's cause. `lines` are those that were judged. */
export function explain(t: Messages, { cause, rule, race, difference }: Judgement, lines: string[]): string {
  if (cause) return causeWords(t, cause);
  if (rule) return ruleWords(t, rule, lines[difference?.index ?? 0] ?? "");
  return race ? raceWords(t, race) : "";
}

export function noteWords(t: Messages, { notes }: Judgement): string[] {
  return notes.map(({ code, message }) => t.named("note.verdict", code, message));
}

export function certaintyWords(t: Messages, { summary, orders, stalled }: Orders, host: string): string {
  const stalls = t(isNode(host) ? "certainty.process" : "certainty.page");
  const stall = roughly(stalled?.race?.stall ?? 0);
  return t.named("certainty.text", summary.code, summary.message, orders.length, stalls, stall);
}
