// Ties the two lanes together: the model runs first, then the browser, and the engine judges.

import {
  type Checked,
  check,
  type Prediction,
  plan,
  predict,
  type Snippet,
  type Transcript,
  transcribe,
} from "../engine/index.ts";
import type { NativeRun } from "../native/index.ts";
import type { LaneOptions, Lanes, Report } from "./types.ts";

export type * from "./types.ts";

type Settled = Awaited<Lanes["settled"]>;

const NO_SEARCH = { runs: 1, work: 1, orders: 1 };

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
  let early: { length: number; checked: Checked } | undefined;
  let judged: (Pick<Settled, "state" | "judgement"> & { clicked: Snippet; length: number }) | undefined;

  function publish(report: Report): void {
    if (report.judgement) {
      settle(report as Settled);
      fail = (error) => options.onError?.(error);
    }
    options.onReport?.(report);
  }

  /** Reads a run that goes on. In its quiet period, that is done by a check that tries only for a match. */
  async function read({ ending, observation }: NativeRun): Promise<Transcript> {
    if (!ending || endless) return transcribe(observation);
    const { length } = observation.records;
    if (early?.length !== length)
      early = { length, checked: await check({ ...clicked, budget: NO_SEARCH }, observation) };
    return early.checked;
  }

  async function judge({ state, observation }: NativeRun): Promise<Checked> {
    const known = state.phase === "ended" && early?.length === observation.records.length && early.checked;
    return known && known.judgement.verdict === "match" ? known : check(clicked, observation);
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
          over && !kept ? await judge(run) : { ...(await read(run)), judgement: kept ?? null };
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
    const planning = plan(clicked, { signal, onProgress: options.onProgress });
    const opening = import("../native/index.ts").then(({ NativeRun }) => {
      signal.throwIfAborted();
      const onChange = (): void => void (native && refresh(native).catch((error) => fail(error)));
      const run = new NativeRun(options.container, { ...options, onChange });
      signal.addEventListener("abort", () => run.stop());
      return run;
    });
    const [planned, run] = await Promise.all([planning, opening]);
    signal.throwIfAborted();
    const { result, header, steps } = planned;
    prediction = { result, header, steps };
    const empty = { prediction, clicks: [], nativeLines: [], nativeErrors: [] };
    if (!planned.plan) {
      run.stop();
      return publish({ ...empty, state: { phase: "cut", cause: "refused" }, judgement: planned.refusal });
    }
    native = run;
    endless = planned.plan.endless;
    run.start(planned.plan);
    publish({ ...empty, state: run.state, judgement: null });
    if (run.state.phase === "cut") await refresh(run);
  }

  const settled = new Promise<Settled>((resolve, reject) => {
    settle = resolve;
    fail = reject;
    start().catch((error) => {
      reject(error);
      cancel.abort();
    });
  });
  return { settled, stop: () => cancel.abort() };
}
