import { html, nothing, type TemplateResult } from "lit";
import type { History } from "../../trace/history.ts";
import { countUpTo } from "../../trace/spans.ts";
import { toolbar } from "../../verdicts/bar.ts";
import { type Entry, firstDifference } from "../../verdicts/difference.ts";
import { type Evidence, scheduleToCompare } from "../../verdicts/inquiry.ts";
import type { Model } from "../model.ts";
import { isNode } from "../snippet.ts";
import { windowed } from "../windowed.ts";
import type { Workbench } from "../workbench.ts";
import { notices } from "./verdict.ts";

/** A run of the model, or an output that was seen. */
interface Column {
  name: "predicted" | "beside" | "observed";
  title: string;
  subtitle?: string;
  run?: Model | undefined;
  seen?: Evidence | undefined;
  /** Where it first differs from the first column. */
  difference?: Entry | null | undefined;
}

const LONGEST_LINE = 5000;
const errorRows = new WeakMap<History, number[]>();

/** The rows at which the model's errors stand among its lines. */
function errorRowsOf(history: History | undefined): number[] {
  if (!history) return [];
  const rows = errorRows.get(history) ?? history.errors.map((step, i) => countUpTo(history.lines, step) + i);
  errorRows.set(history, rows);
  return rows;
}

function columnsOf({ t, snippet, session, inquiry }: Workbench): Column[] {
  const { compare, evidence } = inquiry;
  const run = session.detour?.schedule.length ? session.detour : session.model;
  const host = t.named("host", snippet.host);
  const subtitle = run === session.model ? host : t("output.otherOrder", host);
  const columns: Column[] = [{ name: "predicted", title: t("output.model"), subtitle, run }];
  if (compare) {
    const other = inquiry.beside.answer;
    const difference = run && other && firstDifference(run.result, other.result);
    const subtitle = t.named("host", compare);
    columns.push({ name: "beside", title: t("output.model"), subtitle, run: other, difference });
  }
  if (evidence || !(compare || isNode(snippet.host))) {
    const judgement = evidence?.judgement;
    const aligned = judgement && String(scheduleToCompare(judgement)) === String(run?.schedule);
    const difference = aligned ? judgement.difference : undefined;
    columns.push({
      name: "observed",
      title: t(`output.${evidence?.source ?? "native"}`),
      seen: evidence,
      difference,
    });
  }
  return columns;
}

/** The consoles, row against row. Errors that the first one lacks come last. */
export function outputs(bench: Workbench, page: boolean): TemplateResult {
  const { t, session, player } = bench;
  const columns = columnsOf(bench);
  const most = (part: Entry["in"]): number =>
    Math.max(...columns.map(({ run, seen }) => (run?.result ?? seen)?.[part].length ?? 0));
  const errors = errorRowsOf(columns[0]?.run?.history);
  const merged = most("lines") + errors.length;
  const count = merged + Math.max(0, most("errors") - errors.length);
  const entryAt = (row: number): Entry => {
    if (row >= merged) return { in: "errors", index: errors.length + row - merged };
    const before = countUpTo(errors, row);
    return errors[before - 1] === row
      ? { in: "errors", index: before - 1 }
      : { in: "lines", index: row - before };
  };
  const { history, at } = player;
  const printed = history ? countUpTo(history.lines, at) + countUpTo(history.errors, at) : 0;
  const row = (index: number): unknown =>
    line(bench, columns, entryAt(index), index, index === printed && index > 0);

  return html`
    <section class="panel outputs" aria-label=${t("output.title")}>
      <div role="table" aria-label=${t("output.title")} aria-rowcount=${count + 1} .style=${`--digits: ${String(count).length}`}>
        <div role="row" class="line heads" aria-rowindex="1">
          <span role="columnheader"><span class="unseen">${t("output.number")}</span></span>
          ${columns.map(({ title, subtitle }) => html`<span role="columnheader"><b>${title}</b> <small>${subtitle}</small></span>`)}
        </div>
        ${count > 0 ? windowed({ count, row, follow: printed - 1 }) : nothing}
      </div>
      ${count === 0 ? html`<p class="empty silent">${session.model ? t("output.none") : ""}</p>` : nothing}
      <div role="status">${notices(bench)}</div>
      ${page ? toolbar(bench) : nothing}
    </section>`;
}

function shown(text: string): TemplateResult {
  return html`<samp>${text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text || " "}</samp>`;
}

/** A line of the model's, which leads to its step. */
function printedBy({ t, session, player }: Workbench, run: Model, entry: Entry): unknown {
  const isError = entry.in === "errors";
  const step = run.history[entry.in][entry.index];
  const text = isError ? run.result.errors[entry.index]?.message : run.result.lines[entry.index];
  if (step === undefined || text === undefined) return nothing;
  const level = isError ? "error" : run.history.steps.reason(step).code;
  const mark =
    !isError && (level === "warn" || level === "error")
      ? html`<small class=${level}>${t(`output.${level}`)}</small>`
      : nothing;
  const later = run === session.shown && step > player.at;
  return html`<button class="plain ${later ? "later" : level}" title=${t("output.goTo")} @click=${() => session.enter(run, step)}>${mark}${shown(text)}</button>`;
}

function line(bench: Workbench, columns: Column[], entry: Entry, row: number, next: boolean): TemplateResult {
  const { t, session, player } = bench;
  const isError = entry.in === "errors";
  const step = player.history?.[entry.in][entry.index];
  const differs = ({ difference }: Column): boolean =>
    difference?.in === entry.in && difference.index === entry.index;
  const cell = (column: Column): TemplateResult => {
    const { name, run, seen } = column;
    const text = seen?.[entry.in][entry.index];
    const content = run ? printedBy(bench, run, entry) : text === undefined ? nothing : shown(text);
    const rule = next && step !== undefined && run === session.shown;
    return html`<span role="cell" class="${name} ${seen && isError ? "error" : ""} ${rule ? "next" : ""} ${differs(column) ? "odd" : ""}">${content}</span>`;
  };
  const marked = columns.some(differs);
  return html`
    <div role="row" class="line ${marked ? "differs" : ""} ${step === player.at ? "fresh" : ""}" aria-rowindex=${row + 2}>
      <span role="rowheader">${marked ? html`<span role="img" aria-label=${t("output.differs")}>≠</span>` : nothing}${isError ? "✕" : entry.index + 1}</span>
      ${columns.map(cell)}
    </div>`;
}
