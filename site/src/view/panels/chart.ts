import { nothing, type SVGTemplateResult, svg } from "lit";
import { AGENTS_SHOWN, type History, LANES, type Lane } from "../../trace/history.ts";
import { countUpTo, type Spans } from "../../trace/spans.ts";
import { jobAt } from "../../trace/state.ts";
import { jobTitle } from "../describe.ts";
import type { Messages } from "../messages/index.ts";

export type Palette = Record<Lane | "text" | "muted" | "line" | "paper", string>;

/** A range of steps, drawn at a width in pixels. The axis is steps, since running code takes no virtual time. */
export interface Chart {
  t: Messages;
  history: History;
  from: number;
  span: number;
  width: number;
  palette: Palette;
}

/** The width of the lanes' names. */
export const GUTTER = 84;
const AXIS = 16;
const ROW = 20;
const BAR = 16;
const CHARACTER = 6.4;
/** Marks closer than this many pixels are drawn as one, so the cost depends on the width alone. */
const GRAIN = 3;

interface Row {
  name: string;
  draw(y: number): unknown;
}

function xOf({ from, span, width }: Chart, step: number): number {
  return GUTTER + (Math.max(0, Math.min(step - from, span)) / span) * (width - GUTTER);
}

export function stepAt({ from, span, width }: Pick<Chart, "from" | "span" | "width">, x: number): number {
  return from + Math.floor(((x - GUTTER) / (width - GUTTER)) * span);
}

/** As much of a text as fits, without the control characters that XML forbids. */
function fit(text: string, room: number): string {
  const characters = Array.from(text.slice(0, 120).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "));
  let used = 0;
  const fitting = characters.filter((character) => {
    used += character > "\u2e7f" ? 2 * CHARACTER : CHARACTER;
    return used <= room;
  });
  if (fitting.length === characters.length) return fitting.join("");
  return fitting.length < 4 ? "" : `${fitting.slice(0, -1).join("")}…`;
}

/** The indices of those steps in view that stand at least `gap` pixels apart. */
function spaced(chart: Chart, steps: number[], gap: number): number[] {
  const indices: number[] = [];
  let i = countUpTo(steps, chart.from - 1);
  for (let step = steps[i]; step !== undefined && step < chart.from + chart.span; step = steps[i]) {
    indices.push(i);
    i = Math.max(i + 1, countUpTo(steps, stepAt(chart, xOf(chart, step) + gap) - 1));
  }
  return indices;
}

/** Thin marks share one element, since a long trace has hundreds in each row. */
function strokes(marks: [x: number, width: number][], y: number, height: number, fill: string): unknown {
  const path = marks.map(
    ([x, width]) => `M${x.toFixed(1)} ${y}h${width.toFixed(1)}v${height}H${x.toFixed(1)}z`,
  );
  return path.length > 0 ? svg`<path d=${path.join("")} fill=${fill} />` : nothing;
}

function bars(chart: Chart, spans: Spans, lane: Lane, y: number): unknown {
  const { t, history, from, palette } = chart;
  const runningIn = spans
    .oldest(from, 1)
    .items.filter((step) => step < from)
    .map((step) => countUpTo(spans.begins, step) - 1);
  const thin: [number, number][] = [];
  const wide: unknown[] = [];
  for (const span of [...runningIn, ...spaced(chart, spans.begins, GRAIN)]) {
    const start = spans.begins[span] as number;
    const x = xOf(chart, start);
    const width = Math.max(xOf(chart, (spans.ends[span] as number) + 1) - x, GRAIN - 1);
    if (width <= 2 * GRAIN) {
      thin.push([x, width]);
      continue;
    }
    // A job inside this one is drawn over it.
    const room = Math.min(width, xOf(chart, spans.begins[span + 1] ?? Number.POSITIVE_INFINITY) - x);
    const label = room > 24 ? fit(jobTitle(t, jobAt(history, start)), room - 8) : "";
    wide.push(
      svg`<rect x=${x} y=${y} width=${width} height=${BAR} rx="3" fill=${palette[lane]} stroke=${palette.paper} />${
        label ? svg`<text x=${x + 4} y=${y + 12} fill=${palette.paper}>${label}</text>` : nothing
      }`,
    );
  }
  return [wide, strokes(thin, y, BAR, palette[lane])];
}

/** A mark for each step, with its text if that is wanted and has room. */
function marks(chart: Chart, steps: number[], y: number, labelled: boolean): unknown {
  const { history, palette } = chart;
  const shown = spaced(chart, steps, GRAIN).map((i) => steps[i] as number);
  const labels = shown.flatMap((step, i) => {
    const x = xOf(chart, step + 0.5);
    const room = xOf(chart, shown[i + 1] ?? Number.POSITIVE_INFINITY) - x - 6;
    const text = labelled && room >= CHARACTER ? fit(history.steps.text(step), room) : "";
    return text ? svg`<text x=${x + 4} y=${y + 12} fill=${palette.text}>${text}</text>` : [];
  });
  const ticks = shown.map((step): [number, number] => [xOf(chart, step + 0.5) - 1, 2]);
  return [labels, strokes(ticks, y + 2, BAR - 4, palette.text)];
}

function rowsOf(chart: Chart): Row[] {
  const { t, history } = chart;
  const rows: Row[] = [];
  const mark = (name: string, steps: number[], labelled: boolean): void => {
    if (steps.length > 0) rows.push({ name, draw: (y) => marks(chart, steps, y, labelled) });
  };
  for (const { agent, lanes, paints } of [...history.agents.values()].slice(0, AGENTS_SHOWN)) {
    for (const lane of LANES) {
      const name = agent === 0 ? t(`lane.${lane}`) : t("lane.ofWorker", agent, t(`lane.${lane}`));
      if (lanes[lane].begins.length > 0) rows.push({ name, draw: (y) => bars(chart, lanes[lane], lane, y) });
    }
    mark(t("lane.paint"), paints, false);
  }
  const others = history.agents.size - AGENTS_SHOWN;
  if (others > 0) rows.push({ name: t("lane.workers", others), draw: () => nothing });
  mark(t("lane.output"), history.lines, true);
  mark(t("lane.errors"), history.errors, true);
  return rows;
}

/** The clock is written at the start, and at each turn by which it has moved. */
function axis(chart: Chart, height: number): unknown {
  const { t, history, from, palette } = chart;
  let last = { end: 0, label: "" };
  return [from, ...spaced(chart, history.turns, GRAIN).map((i) => history.turns[i] as number)].flatMap(
    (step) => {
      const x = xOf(chart, step);
      const label = x < last.end ? last.label : t("ms", history.steps.time(step));
      const end = x + (label.length + 1.5) * CHARACTER;
      if (label === last.label) return [];
      // A label that would run off the right edge stands before its line.
      const before = end > chart.width;
      if (before && 2 * x - end < last.end) return [];
      last = { end, label };
      return svg`<path d="M${x} 2V${height}" stroke=${palette.line} />
      <text x=${before ? x - 4 : x + 4} y="11" text-anchor=${before ? "end" : "start"} fill=${palette.muted}>${label}</text>`;
    },
  );
}

/** The lanes of the timeline, for the page and for export. */
export function drawChart(chart: Chart): { height: number; drawing: SVGTemplateResult } {
  const rows = rowsOf(chart);
  const height = AXIS + rows.length * ROW;
  const lanes = rows.map(({ name, draw }, i) => {
    const y = AXIS + i * ROW;
    return svg`<text x="0" y=${y + 12} fill=${chart.palette.muted}>${name}</text>${draw(y)}`;
  });
  return { height, drawing: svg`<g font-size="11">${axis(chart, height)}${lanes}</g>` };
}

export function playheadAt(chart: Chart, step: number): number {
  return xOf(chart, step + 0.5);
}
