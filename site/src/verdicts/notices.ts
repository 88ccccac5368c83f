// What is said under the outputs: how certain the predicted one is, and how the others stand to it.

import { html, nothing } from "lit";
import type { Judgement, Orders, Verdict } from "../engine/types.ts";
import { ruleLink } from "../rules/view.ts";
import { button, notice, type Tone } from "../view/controls.ts";
import { ownHost } from "../view/snippet.ts";
import type { Workbench } from "../view/workbench.ts";
import { firstDifference } from "./difference.ts";
import type { Evidence } from "./inquiry.ts";
import type { Question } from "./question.ts";
import { certaintyWords, explain, noteWords } from "./words.ts";

const TONES: Record<Verdict | Orders["certainty"], Tone> = {
  match: "good",
  race: "neutral",
  divergence: "bad",
  inconclusive: "caution",
  guaranteed: "good",
  stable: "neutral",
  racy: "caution",
  unknown: "neutral",
};

export function failed({ t }: Workbench, { failure, clear }: Question<unknown>): unknown {
  if (failure === undefined) return undefined;
  return notice("caution", t("engine.failed", t.mishap(failure)), button(t("engine.retry"), clear));
}

function showOrders({ t, inquiry }: Workbench, { orders, stalled }: Orders): unknown {
  if (orders.length < 2 && !stalled) return nothing;
  const open = inquiry.tool === "orders";
  return html`<button name="orders" aria-expanded=${open} @click=${() => inquiry.open(open ? undefined : "orders")}>${t("tools.orders")}</button>`;
}

function howCertain({ t, snippet }: Workbench, orders: Orders): unknown {
  return html`<b>${t(`certainty.${orders.certainty}`)}</b>${t("gap")}${certaintyWords(t, orders, snippet.host)}`;
}

/** Whether the predicted order is guaranteed. A match says so itself. */
export function certainty(bench: Workbench): unknown {
  const { t, inquiry, session } = bench;
  const { answer } = inquiry.orders;
  const { result } = session.model ?? {};
  if (
    !session.engaged ||
    session.failure !== undefined ||
    !result ||
    result.stopped ||
    result.lines.length === 0
  )
    return nothing;
  const verdict = inquiry.evidence?.judgement?.verdict;
  // What the model guarantees is beside the point once the browser has broken its rules.
  if (verdict === "divergence" && inquiry.evidence?.source === "native") return nothing;
  if (!answer) {
    const quiet = verdict || session.running || inquiry.tool;
    return (
      failed(bench, inquiry.orders) ??
      (quiet ? nothing : notice("neutral", t("certainty.asking"), nothing, "asking"))
    );
  }
  if (verdict === "match") return nothing;
  return notice(TONES[answer.certainty], howCertain(bench, answer), showOrders(bench, answer), "certainty");
}

/** How the second host's output stands to the first one's. */
export function contrast(bench: Workbench): unknown {
  const { t, inquiry, session } = bench;
  const { model } = inquiry;
  const other = inquiry.beside.answer;
  if (!model || !other) return failed(bench, inquiry.beside) ?? nothing;
  const [ours, theirs] = [t.named("host", model.snippet.host), t.named("host", other.snippet.host)];
  const { stopped } = other.result;
  const difference = firstDifference(model.result, other.result);
  const stop = stopped ? t("beside.stopped", theirs, t.engine(stopped.message)) : "";
  if (!difference) {
    const cut = stopped || model.result.stopped;
    const same = t(cut ? "beside.same.so-far" : "beside.same", ours, theirs);
    const text = stopped && other.result.lines.length === 0 ? stop : `${same} ${stop}`;
    return notice(stopped ? "caution" : "neutral", text, nothing, "contrast");
  }

  const judgement = inquiry.contrast.answer?.judgement;
  const why = judgement && [
    t.named("beside", judgement.verdict, "", ours, theirs),
    judgement.verdict === "inconclusive" ? "" : explain(t, judgement, model.result.lines),
    ...noteWords(t, judgement),
  ];
  const step = other.history[difference.in][difference.index] ?? other.history.steps.length - 1;
  return notice(
    "neutral",
    html`<b>${t(`beside.differs.${difference.in}`, ours, theirs, difference.index + 1)}</b>${t("gap")}${why?.join(t("gap"))} ${stop}`,
    button(t("beside.step", theirs), () => session.enter(other, step)),
    "contrast",
  );
}

function headline({ t }: Workbench, { source }: Evidence, verdict: Verdict): [string, string] {
  if (source === "native" || verdict === "inconclusive")
    return [t(`verdict.${verdict}`), t.named("verdict", `${verdict}.text`, "")];
  return [t(verdict === "divergence" ? "verdict.cannot" : "verdict.can"), t(`verdict.${verdict}.pasted`)];
}

/** The verdict on an output, its cause, and the way to the step where it parts from the model's. */
export function judged(bench: Workbench, evidence: Evidence, judgement: Judgement): unknown {
  const { t, session, snippet, inquiry } = bench;
  const { verdict, difference, schedule } = judgement;
  const [title, text] = headline(bench, evidence, verdict);
  const orders = verdict === "match" && evidence.lines.length > 0 ? inquiry.orders.answer : undefined;
  const diverged = verdict === "divergence" && evidence.source === "native";
  const foreign = snippet.host !== ownHost();
  const sentences = [
    text,
    difference && t(`verdict.differs.${difference.in}`, difference.index + 1),
    explain(t, judgement, evidence.lines),
    ...noteWords(t, judgement),
    diverged && foreign && t("verdict.otherHost", t.named("host", snippet.host)),
  ];
  const controls = [
    orders ? showOrders(bench, orders) : nothing,
    difference ? button(t("verdict.show"), () => session.follow(schedule, difference.step)) : nothing,
    diverged
      ? html`<button name="report" @click=${() => inquiry.open("report")}>${t("tools.report")}</button>`
      : nothing,
  ];
  return notice(
    TONES[verdict],
    html`<b>${title}</b>${t("gap")}${sentences.filter(Boolean).join(t("gap"))}${ruleLink(t, judgement.rule?.code ?? "")}${t("gap")}${orders ? howCertain(bench, orders) : nothing}`,
    html`<span class="controls">${controls}</span>`,
    "verdict",
  );
}
