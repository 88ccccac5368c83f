import { html, render } from "lit";
import { type History, laneOf } from "../../trace/history.ts";
import { frameAt, jobAt } from "../../trace/state.ts";
import { jobTitle } from "../describe.ts";
import type { Messages } from "../messages/index.ts";
import { drawChart, type Palette } from "../panels/chart.ts";

const WIDTH = 1200;
const MARGIN = 12;
/** Slide programs know no CSS variables. */
const PALETTE: Palette = {
  task: "#1d5fc2",
  tick: "#a8326e",
  microtask: "#6b3fc9",
  frame: "#17714a",
  text: "#1c2128",
  muted: "#59626e",
  line: "#d8dce2",
  paper: "#ffffff",
};

/** A range of the timeline as a picture that stands alone. */
export function timelineSvg(t: Messages, history: History, from: number, span: number): Blob {
  const { height, drawing } = drawChart({ t, history, from, span, width: WIDTH, palette: PALETTE });
  const [outerWidth, outerHeight] = [WIDTH + 2 * MARGIN, height + 2 * MARGIN];
  const holder = document.createElement("div");
  render(
    html`<svg width=${outerWidth} height=${outerHeight} viewBox="0 0 ${outerWidth} ${outerHeight}" font-family="Helvetica, Arial, sans-serif">
      <rect width="100%" height="100%" fill=${PALETTE.paper} /><g transform="translate(${MARGIN} ${MARGIN})">${drawing}</g>
    </svg>`,
    holder,
  );
  const markup = new XMLSerializer().serializeToString(holder.firstElementChild as Element);
  // Lit's markers are the only comments: "<" in text is escaped.
  return new Blob([markup.replace(/<!--.*?-->/g, "")], { type: "image/svg+xml" });
}

const EVENTS_PER_PART = 10_000;

/**
 * The trace in the Trace Event Format, which Perfetto and Chrome's Performance
 * panel load. Running code takes no virtual time, so each step is drawn at least
 * a microsecond after the one before.
 */
export function traceEvents(t: Messages, history: History): Blob {
  const parts: string[] = [];
  let batch: object[] = [];
  const flush = (): void => {
    if (batch.length > 0) parts.push((parts.length > 0 ? "," : "") + JSON.stringify(batch).slice(1, -1));
    batch = [];
  };
  for (const agent of history.agents.keys()) {
    const name = agent === 0 ? t("loop.title") : t("loop.worker", agent);
    batch.push({
      ph: "M",
      cat: "__metadata",
      name: "thread_name",
      ts: 0,
      pid: 1,
      tid: agent + 1,
      args: { name },
    });
  }
  const { steps } = history;
  const threads = new Map<number, { ts: number; open: Slice[] }>();
  const close = ({ ts, ...slice }: Slice, end: number): number =>
    batch.push({ ...slice, ph: "X", ts, dur: end - ts });
  for (let step = 0; step < steps.length; step++) {
    const tid = steps.agent(step) + 1;
    const thread = threads.get(tid) ?? { ts: 0, open: [] };
    threads.set(tid, thread);
    thread.ts = Math.max(thread.ts + 1, Math.round(steps.time(step) * 1000));
    const event = (name: string, cat: string): Slice => ({
      name,
      cat,
      ts: thread.ts,
      pid: 1,
      tid,
      args: { step: step + 1, why: t.reason(steps.reason(step)) },
    });
    const kind = steps.kind(step);
    if (kind === "start")
      thread.open.push(event(jobTitle(t, jobAt(history, step)), laneOf(steps.queue(step))));
    else if (kind === "call" || kind === "resume")
      thread.open.push(event(frameAt(history, step).name, "function"));
    else if (kind === "end" || kind === "return" || kind === "suspend") {
      const slice = thread.open.pop();
      if (slice) close(slice, thread.ts);
    } else if (["print", "error", "note", "phase", "stop"].includes(kind)) {
      batch.push({ ...event(steps.text(step) || steps.reason(step).code, kind), ph: "i", s: "t" });
    }
    if (batch.length >= EVENTS_PER_PART) flush();
  }
  for (const { ts, open } of threads.values()) for (const slice of open) close(slice, ts + 1);
  flush();
  return new Blob(['{"traceEvents":[', ...parts, "]}"], { type: "application/json" });
}

interface Slice {
  name: string;
  cat: string;
  ts: number;
  pid: number;
  tid: number;
  args: object;
}

export function download(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
