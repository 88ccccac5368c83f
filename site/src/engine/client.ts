// One worker serves the whole page, a call at a time. Go cannot be interrupted, so a call that is
// cancelled or overdue costs the worker its life, and the next call starts another.

import * as wasm from "twinloop:engine";
import workerUrl from "twinloop:worker";
import { join, type Part } from "./parts.ts";
import { PolicyWatch } from "./policy.ts";
import type { FromWorker, Method, Reply, Report, ToWorker } from "./protocol.ts";
import type { Snippet } from "./types.ts";

/** For a call of many slow runs. The engine's own budgets end one run before this. */
const WATCHDOG_MS = 90_000;

/** How long the engine may go without a report. engine/watch says so in its message. */
const STUCK_MS = 5000;

/** A worker that has only just begun a cancelled call is cheaper to wait for than to replace. */
const GRACE_MS = 300;

/** A call failed. The next one starts afresh. */
export class EngineError extends Error {
  override name = "EngineError";

  constructor(
    readonly code: "load" | "policy" | "crash" | "timeout",
    message: string,
  ) {
    super(message);
  }
}

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Reports the share of the engine that has arrived, from 0 to 1, while the call waits for it. */
  onProgress?: (fraction: number) => void;
}

type Argument = Partial<Snippet> & { observation?: object };

let worker: Worker | undefined;
let compiled: WebAssembly.Module | undefined;
let queue: Promise<unknown> = Promise.resolve();
const watchers = new Set<CallOptions>();
/** Where a snippet has cost a worker its life. The model stops when it comes there again. */
let known: { snippet: string; argument: Argument; hazard: Report } | undefined;
let onReport: (report: Report) => void = () => {};

function discard(): void {
  worker?.terminate();
  worker = undefined;
}

/** Sends a message and waits for its answer. */
function exchange(target: Worker, message: ToWorker, failure: EngineError["code"]): Promise<FromWorker> {
  return new Promise((resolve, reject) => {
    const parts: Part[] = [];
    target.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "part") return void parts.push(data);
      if (data.type === "reply") join(data.value, parts.splice(0));
      if (data.type === "violation") return;
      if (data.type === "failed") reject(new EngineError(failure, data.message));
      else if (data.type === "report") onReport(data.report);
      else if (data.type !== "progress") resolve(data);
      else for (const watcher of watchers) watcher.onProgress?.(data.bytes / wasm.bytes);
    };
    target.onerror = (event) => {
      event.preventDefault();
      reject(new EngineError(failure, event.message || "the engine's worker could not start"));
    };
    target.postMessage(message);
  });
}

async function start(): Promise<Worker> {
  // A worker's script must be of the page's origin, but what that script imports need not be.
  const script = `${PolicyWatch.RELAY};importScripts(${JSON.stringify(workerUrl)})`;
  const policy = new PolicyWatch(new URL(wasm.url).origin);
  const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    worker = new Worker(blob, { name: "twinloop" });
    policy.hear(worker);
    const answer = await exchange(worker, { type: "load", url: wasm.url, module: compiled }, "load");
    if (answer.type === "ready") compiled = answer.module;
    return worker;
  } catch (error) {
    const needed = await policy.needed();
    throw needed ? new EngineError("policy", needed) : error;
  } finally {
    policy.end();
    URL.revokeObjectURL(blob);
  }
}

function aborted(signal: AbortSignal, until: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener("abort", () => reject(signal.reason), { signal: until });
  });
}

async function perform(method: Method, argument: Argument, signal?: AbortSignal): Promise<Reply | undefined> {
  if (signal?.aborted) return;
  const snippet = JSON.stringify([
    argument.code,
    argument.host,
    argument.kind,
    argument.clicks,
    argument.schedule,
  ]);
  // Every method begins with the same run, and differs in those that follow.
  const applies = known?.snippet === snippet && (known.hazard.run === 1 || known.argument === argument);
  const hazard = applies ? known?.hazard : undefined;
  let last: Report | undefined;
  let timer: number | undefined;
  let stuckTimer: number | undefined;
  let shorten = (): void => {};
  try {
    const target = worker ?? (await start());
    if (signal?.aborted) return;
    const overdue = new Promise<never>((_, reject) => {
      const giveUp = (): void =>
        reject(new EngineError("timeout", `the model took over ${WATCHDOG_MS / 1000} s`));
      onReport = (report) => {
        last = report;
        clearTimeout(stuckTimer);
        stuckTimer = setTimeout(giveUp, STUCK_MS);
      };
      const abandon = (): void => {
        last = undefined;
        giveUp();
      };
      timer = setTimeout(abandon, WATCHDOG_MS);
      shorten = () => {
        clearTimeout(timer);
        timer = setTimeout(abandon, GRACE_MS);
      };
    });
    signal?.addEventListener("abort", shorten);
    const message = { type: "call", method, argument: { ...argument, hazard } } as const;
    return (await Promise.race([exchange(target, message, "crash"), overdue])) as Reply;
  } catch (error) {
    discard();
    if (!last || !isNews(last, hazard)) throw error;
    known = { snippet, argument, hazard: { ...last, crashed: (error as EngineError).code === "crash" } };
  } finally {
    clearTimeout(timer);
    clearTimeout(stuckTimer);
    signal?.removeEventListener("abort", shorten);
  }
  return perform(method, argument, signal);
}

/** Each attempt has to come further than the one before, or find the exact step. */
function isNews(report: Report, before: Report | undefined): boolean {
  if (!before) return true;
  return !before.exact && (report.exact || (report.run - before.run || report.step - before.step) > 0);
}

/** Calls the engine, loading it if need be. */
export async function call(method: Method, argument: Argument, options: CallOptions): Promise<Reply> {
  const { signal = new AbortController().signal } = options;
  const turn = queue.then(() => perform(method, argument, signal));
  queue = turn.catch(() => {});
  const done = new AbortController();
  watchers.add(options);
  try {
    // A turn gives no reply only if the signal has aborted, which wins the race.
    return (await Promise.race([aborted(signal, done.signal), turn])) as Reply;
  } finally {
    done.abort();
    watchers.delete(options);
  }
}
