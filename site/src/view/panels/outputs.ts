import { html, nothing, type TemplateResult } from "lit";
import type { Difference } from "../../engine/types.ts";
import type { History } from "../../trace/history.ts";
import { countUpTo } from "../../trace/spans.ts";
import { isNode } from "../snippet.ts";
import { windowed } from "../windowed.ts";
import type { Workbench } from "../workbench.ts";
import { notices } from "./verdict.ts";

/** A row of the table: a printed line or an uncaught error, by its index among those. */
type Entry = Omit<Difference, "step">;

const LONGEST_LINE = 5000;
const errorRows = new WeakMap<History, number[]>();

/** The rows at which the model's errors stand among its lines. */
function errorRowsOf(history: History | undefined): number[] {
  if (!history) return [];
  const rows = errorRows.get(history) ?? history.errors.map((step, i) => countUpTo(history.lines, step) + i);
  errorRows.set(history, rows);
  return rows;
}

/** The two consoles, row against row. Errors that only the browser had come last. */
export function outputs(bench: Workbench): TemplateResult {
  const { t, snippet, session, player } = bench;
  const { model, report } = session;
  const errors = errorRowsOf(model?.history);
  const merged = Math.max(model?.history.lines.length ?? 0, report?.nativeLines.length ?? 0) + errors.length;
  const count = merged + Math.max(0, (report?.nativeErrors.length ?? 0) - errors.length);
  const entryAt = (row: number): Entry => {
    if (row >= merged) return { in: "errors", index: errors.length + row - merged };
    const before = countUpTo(errors, row);
    return errors[before - 1] === row
      ? { in: "errors", index: before - 1 }
      : { in: "lines", index: row - before };
  };
  const printed = model
    ? countUpTo(model.history.lines, player.at) + countUpTo(model.history.errors, player.at)
    : 0;
  const native = !isNode(snippet.host);
  const row = (index: number): unknown =>
    line(bench, entryAt(index), index, index === printed && index > 0, native);

  return html`
    <section class="panel outputs" aria-label=${t("output.title")}>
      <div role="table" aria-label=${t("output.title")} aria-rowcount=${count + 1} .style=${`--digits: ${String(count).length}`}>
        <div role="row" class="line heads" aria-rowindex="1">
          <span role="columnheader"><span class="unseen">${t("output.number")}</span></span>
          <span role="columnheader"><b>${t("output.model")}</b> <small>${t.named("host", snippet.host)}</small></span>
          ${native ? html`<span role="columnheader"><b>${t("output.native")}</b></span>` : nothing}
        </div>
        ${count > 0 ? windowed({ count, row, follow: printed - 1 }) : nothing}
      </div>
      ${count === 0 ? html`<p class="empty silent">${model ? t("output.none") : ""}</p>` : nothing}
      <div role="status">${notices(bench)}</div>
    </section>`;
}

function shown(text: string): TemplateResult {
  return html`<samp>${text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text || " "}</samp>`;
}

function line(
  { t, session, player }: Workbench,
  entry: Entry,
  row: number,
  next: boolean,
  native: boolean,
): TemplateResult {
  const { model, report } = session;
  const isError = entry.in === "errors";
  const step = model?.history[entry.in][entry.index];
  const predicted = isError ? model?.result.errors[entry.index]?.message : model?.result.lines[entry.index];
  const observed = report?.[isError ? "nativeErrors" : "nativeLines"][entry.index];
  const difference = report?.judgement?.difference;
  const differs = difference?.in === entry.in && difference.index === entry.index;
  const level = isError || step === undefined ? "error" : model?.history.steps.reason(step).code;
  const mark =
    !isError && (level === "warn" || level === "error")
      ? html`<small class=${level}>${t(`output.${level}`)}</small>`
      : nothing;
  const modelCell =
    step === undefined || predicted === undefined
      ? nothing
      : html`<button class="plain ${step > player.at ? "later" : level}" title=${t("output.goTo")} @click=${() => player.go(step)}>${mark}${shown(predicted)}</button>`;

  return html`
    <div role="row" class="line ${differs ? "differs" : ""} ${step === player.at ? "fresh" : ""} ${next && step !== undefined ? "next" : ""}" aria-rowindex=${row + 2}>
      <span role="rowheader">${differs ? html`<span role="img" aria-label=${t("output.differs")}>≠</span>` : nothing}${isError ? "✕" : entry.index + 1}</span>
      <span role="cell" class="predicted">${modelCell}</span>
      ${native ? html`<span role="cell" class="observed ${isError ? "error" : ""}">${observed === undefined ? nothing : shown(observed)}</span>` : nothing}
    </div>`;
}
