// A worker runs this same runtime in front of its own source. Its records travel on its own port, so they
// keep their order against its messages, and the first listener at each end hides them from the snippet.

import type { Batch, Plan } from "../types.ts";
import { textOf } from "./blobs.ts";
import { recordReadings } from "./clock.ts";
import { countFlood } from "./guards.ts";
import { flush, halt, journal, obstacle, record, recordDetail, recordOutput } from "./journal.ts";
import { reportErrors } from "./output.ts";
import { apply, intercept, interceptNew, listen, uncurry } from "./patch.ts";
import { activity, addProbe, arrive, register, status } from "./pending.ts";
import { evaluate, guardedIfPossible } from "./sources.ts";

/** A poll carries the frame's activity, and the worker sends that back if it is idle. */
type FromWorker = Batch | { quietAt: number } | "closed";

/** Takes the runtime's own messages out of a stream, and records that the others arrive. */
function divert<T>(target: EventTarget, receive: (message: T) => void): void {
  const filter = (event: Event): void => {
    const { data } = event as MessageEvent;
    if (data?.__twinloop === undefined) arrive(register("worker"));
    else {
      event.stopImmediatePropagation();
      receive(data.__twinloop);
    }
  };
  listen(target, "message", filter, true);
}

function adopt({ records }: Batch, agent: number): void {
  for (const entry of records) {
    entry.agent = agent;
    if (entry.type === "halt") halt(entry.code);
    else if (entry.type === "console" || entry.type === "error")
      recordOutput(entry, JSON.stringify(entry).length);
    else if (entry.type === "obstacle" || entry.type === "clock") record(entry);
    else recordDetail(entry);
  }
}

/** Starts the snippet's workers with the runtime, whose text is given. */
export function installWorkers(plan: Plan, runtime: string): void {
  const { createObjectURL } = URL;
  const tell: (worker: Worker, message: unknown) => void = uncurry(Worker.prototype.postMessage);
  const terminate = uncurry(Worker.prototype.terminate);
  /** Of each live worker, the frame's activity when it was last found idle. */
  const live = new Map<Worker, number | undefined>();
  let agents = 0;

  const preamble = (kind: Plan["kind"], code: string): string =>
    `globalThis.__twinloop=${JSON.stringify(JSON.stringify({ ...plan, kind, code }))};${runtime}`;
  const scriptAddress = (code: string): string =>
    createObjectURL(new Blob([preamble("js", code)], { type: "text/javascript" }));
  // Chromium loads no module worker from a sandbox's blob. This one has an origin of its own.
  const moduleAddress = (code: string): string => {
    const text = `globalThis.eval(${JSON.stringify(preamble("mjs", ""))});${code}`;
    return `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
  };

  interceptNew<Worker>("Worker", (real, [url, options]) => {
    const code = textOf(String(url));
    if (code === undefined) {
      obstacle("sandbox", "a worker that is not made from text");
      return real(url, options);
    }
    // A worker has a thread of its own, so it may go without guards.
    const addressOf = options?.type === "module" ? moduleAddress : scriptAddress;
    const worker = real(addressOf(guardedIfPossible(code) ?? code), options);
    const agent = ++agents;
    live.set(worker, undefined);
    divert<FromWorker>(worker, (message) => {
      if (message === "closed") live.delete(worker);
      else if ("records" in message) adopt(message, agent);
      else if (live.has(worker)) live.set(worker, message.quietAt);
    });
    listen(worker, "error", (event) => {
      if (event instanceof ErrorEvent || !event.isTrusted) return;
      obstacle("sandbox", "a worker");
      live.delete(worker);
    });
    return worker;
  });
  intercept(Worker.prototype, "terminate", (real, _, worker) => {
    live.delete(worker);
    real();
  });

  addProbe(() => {
    let quiet = true;
    live.forEach((quietAt, worker) => {
      quiet &&= quietAt === activity();
      tell(worker, { __twinloop: activity() });
    });
    return quiet;
  });
  journal.onHalt.push(() => {
    for (const worker of live.keys()) terminate(worker);
  });
}

/** Returns the function that runs a worker's source. Call it before anything is intercepted. */
export function connectWorker(plan: Plan): () => void {
  const postToFrame: (message: unknown) => void = globalThis.postMessage.bind(globalThis);
  const send = (message: FromWorker): void => postToFrame({ __twinloop: message });
  journal.send = (batch) => batch.records.length > 0 && send(batch);
  divert<number>(globalThis, (quietAt) => {
    reportErrors();
    const { idle } = status();
    flush();
    if (idle) send({ quietAt });
  });
  intercept(globalThis, "postMessage", (real, args) => {
    countFlood();
    return apply(real, undefined, args);
  });
  intercept(globalThis, "close", (real) => {
    reportErrors();
    recordReadings();
    flush();
    send("closed");
    real();
  });
  interceptNew("Worker", (real, args) => {
    obstacle("sandbox", "a worker inside a worker");
    return apply(real, undefined, args);
  });
  if (plan.kind === "mjs") {
    interceptNew("BroadcastChannel", (real, args) => {
      obstacle("sandbox", "a BroadcastChannel in a module worker");
      return apply(real, undefined, args);
    });
  }
  return () => evaluate(plan.code);
}
