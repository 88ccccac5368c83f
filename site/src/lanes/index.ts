// Ties the two lanes together: the model runs first, then the browser, and the engine judges.

import { check, type Prediction, plan, predict, type Snippet, transcribe } from "../engine/index.ts";
import type { NativeRun } from "../native/index.ts";
import type { LaneOptions, Lanes, Report } from "./types.ts";

export type * from "./types.ts";

type Settled = Awaited<Lanes["settled"]>;

/** Runs a snippet in the model and on the browser's own loop, and compares the two. */
export function runLanes(snippet: Snippet, options: LaneOptions): Lanes {
  const cancel = new AbortController();
  let native: NativeRun | undefined;
  let prediction: Prediction;
  let clicked = { ...snippet, clicks: [] as string[] };
  let settle: (report: Settled) => void;
  let fail: (error: unknown) => void;
  let stale = false;
  let busy = false;
  let endless = false;
  let judged: (Pick<Settled, "state" | "judgement"> & { clicked: Snippet; length: number }) | undefined;

  function publish(report: Report): void {
    if (report.judgement) {
      settle(report as Settled);
      fail = (error) => options.onError?.(error);
    }
    options.onReport?.(report);
  }

  /** Reports the native run as it is now. Changes that come meanwhile share the next report. */
  async function refresh(run: NativeRun): Promise<void> {
    stale = true;
    if (busy) return;
    busy = true;
    try {
      while (stale) {
        stale = false;
        if (run.clicks.length > clicked.clicks.length) {
          clicked = { ...snippet, clicks: [...run.clicks] };
          prediction = await predict(clicked);
          stale = true;
          continue;
        }
        const { state } = run;
        const over = state.phase === "ended" || state.phase === "cut";
        const { length } = run.observation.records;
        // A check runs the model again, so a snippet that goes on is judged anew only as its records double.
        const standing = judged?.state === state && judged.clicked === clicked && length < 2 * judged.length;
        const kept = endless && standing ? judged?.judgement : undefined;
        const { lines, errors, judgement } =
          over && !kept
            ? await check(clicked, run.observation)
            : { ...(await transcribe(run.observation)), judgement: kept ?? null };
        if (judgement && !kept) judged = { state, clicked, length, judgement };
        publish({
          prediction,
          clicks: clicked.clicks,
          nativeLines: lines,
          nativeErrors: errors,
          state,
          judgement,
        });
      }
    } finally {
      busy = false;
    }
  }

  async function start(): Promise<void> {
    const { signal } = cancel;
    const [planned, { NativeRun }] = await Promise.all([
      plan(clicked, { signal, onProgress: options.onProgress }),
      import("../native/index.ts"),
    ]);
    signal.throwIfAborted();
    const { result, header, steps } = planned;
    prediction = { result, header, steps };
    const empty = { prediction, clicks: [], nativeLines: [], nativeErrors: [] };
    if (!planned.plan)
      return publish({ ...empty, state: { phase: "cut", cause: "refused" }, judgement: planned.refusal });
    const onChange = (): void => void refresh(run).catch((error) => fail(error));
    const run = new NativeRun(options.container, planned.plan, { frameUrl: options.frameUrl, onChange });
    native = run;
    endless = planned.plan.endless;
    publish({ ...empty, state: run.state, judgement: null });
  }

  const settled = new Promise<Settled>((resolve, reject) => {
    settle = resolve;
    fail = reject;
    start().catch(reject);
  });
  return {
    settled,
    stop() {
      cancel.abort();
      native?.stop();
    },
  };
}
