import type { Site, Term } from "../engine/types.ts";
import { type History, isRendering, type Lane, laneOf, type Places } from "./history.ts";
import { countUpTo, type Some } from "./spans.ts";

/** A job, as one of its steps shows it. */
export interface Job {
  id: number;
  step: number;
  label: string;
  queue: Term;
  /** The function that the job runs, if it ever runs one. */
  callback: Callback | undefined;
  line: number;
}

export interface Callback extends Frame {
  /** Whether it carries on after an await. */
  resumes: boolean;
}

export interface Frame {
  id: number;
  step: number;
  /** For an anonymous function, the start of its code. */
  name: string;
  anonymous: boolean;
  /** Whether it is a whole script, whose name is the engine's. */
  script: boolean;
  line: number;
}

export interface PromiseState {
  number: number;
  /** The step that made it, and the latest one that changed it. */
  born: number;
  step: number;
  state: "pending" | "fulfilled" | "rejected";
  value: string;
  /** The number of the promise that it follows, 0 for another thenable. */
  follows: number | undefined;
  waiters: Job[];
  moreWaiters: boolean;
}

export function mapSome<T>({ items, total }: Some<number>, read: (step: number) => T): Some<T> {
  return { items: items.map(read), total };
}

function lineOf(site: Site): number {
  return site.source === 0 ? site.line : 0;
}

/** Whether a frame is a script's own, rather than a function's. Node calls a whole file as a function. */
export function isScript({ steps, born }: History, frame: number): boolean {
  const call = born.get(frame);
  if (call < 0) return false;
  const { source, start, end } = steps.site(call);
  return (
    steps.reason(call).code === "script" ||
    (start === 0 &&
      end === steps.header.sources[source]?.text.length &&
      steps.cause(call) >= 0 &&
      steps.site(steps.cause(call)).line === 0)
  );
}

/** The frame that a call, resume, suspend or return step is about. */
export function frameAt(history: History, step: number): Frame {
  const { steps } = history;
  const id = steps.id(step);
  const born = history.born.get(id);
  const call = born < 0 ? step : born;
  const site = steps.site(call);
  const script = isScript(history, id);
  const name = site.name || (script ? steps.header.sources[site.source]?.name : "") || steps.excerpt(site);
  return {
    id,
    step,
    name,
    anonymous: !site.name && !script,
    script,
    line: script && step === call ? 0 : lineOf(steps.site(step)),
  };
}

/** The job that a react, wait, enqueue, cancel, start or end step is about. */
export function jobAt(history: History, step: number): Job {
  const { steps } = history;
  const kind = steps.kind(step);
  const id = kind === "react" ? steps.ref(step) : steps.id(step);
  const own = kind === "end" ? Math.max(steps.cause(step), 0) : step;
  const callee = history.callee.get(id);
  const frame = callee < 0 ? undefined : frameAt(history, callee);
  return {
    id,
    step,
    label: steps.text(own),
    queue: steps.queue(own),
    callback: frame && { ...frame, resumes: steps.kind(callee) === "resume" },
    line: frame ? frame.line : lineOf(steps.site(own)),
  };
}

/** Promises are numbered in the order of their making, from 1. */
export function promiseNumber(history: History, id: number): number {
  return countUpTo(history.promises, history.born.get(id));
}

const WAITERS_SHOWN = 3;

export function promiseAt(history: History, number: number, at: number): PromiseState {
  const { steps } = history;
  const born = history.promises[number - 1] as number;
  const id = steps.id(born);
  const reached = (step: number): boolean => step >= 0 && step <= at;
  const promise: PromiseState = {
    number,
    born,
    step: born,
    state: "pending",
    value: "",
    follows: undefined,
    waiters: [],
    moreWaiters: false,
  };

  const settled = history.settled.get(id);
  if (reached(settled)) {
    const state = steps.kind(settled) === "fulfill" ? "fulfilled" : "rejected";
    return { ...promise, step: settled, state, value: steps.text(settled) };
  }
  const adopted = history.adopted.get(id);
  if (reached(adopted)) {
    promise.step = adopted;
    promise.follows = promiseNumber(history, steps.ref(adopted));
  }
  let react = history.firstReaction.get(id);
  for (
    ;
    reached(react) && promise.waiters.length < WAITERS_SHOWN;
    react = history.nextReaction.get(steps.ref(react))
  ) {
    promise.waiters.push(jobAt(history, react));
  }
  promise.moreWaiters = reached(react);
  return promise;
}

/** What kind of work the agent is doing at a step; "idle" between jobs. */
export function stageAt(history: History, places: Places, at: number): Lane | "idle" {
  const { steps } = history;
  if (steps.agent(at) === places.agent) {
    if (steps.kind(at) === "end") return laneOf(jobAt(history, at).queue);
    if (steps.reason(at).code === "microtask-checkpoint") return "microtask";
    if (["phase", "note"].includes(steps.kind(at)) && isRendering(steps.reason(at))) return "frame";
  }
  const [start] = places.running.newest(at, 1).items;
  return start === undefined ? "idle" : laneOf(steps.queue(start));
}

/** The code of the libuv phase that the agent entered last. */
export function phaseAt(history: History, places: Places, at: number): string | undefined {
  const step = places.phases[countUpTo(places.phases, at) - 1];
  return step === undefined ? undefined : history.steps.reason(step).code;
}

/** The milliseconds until the job of a wait step is due, if it waits for time. */
export function countdown(history: History, wait: number, at: number): number | undefined {
  const { steps } = history;
  return steps.ref(wait) < 0 ? undefined : Math.max(0, steps.time(wait) + steps.ref(wait) - steps.time(at));
}
