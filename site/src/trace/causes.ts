import type { History } from "./history.ts";

/** Steps that only carry control along; a chain reads better without them. */
const PLUMBING = new Set(["call", "resume", "return", "end", "phase"]);

/** A chain of causes can be as long as the trace; this much of it is quick to follow. */
const REACH = 10_000;

/** The steps that led to a step, nearest first. */
export interface Chain {
  near: number[];
  /** How many lie between those and the first cause. */
  skipped: number;
  /** The first cause, if it is not among the near ones and is within reach. */
  root: number | undefined;
}

export function causesOf({ steps }: History, step: number, limit: number): Chain {
  const chain: number[] = [];
  let cause = steps.cause(step);
  for (; cause >= 0 && chain.length < REACH; cause = steps.cause(cause)) {
    if (!PLUMBING.has(steps.kind(cause))) chain.push(cause);
  }
  const near = chain.splice(0, limit);
  const root = cause < 0 ? chain.pop() : undefined;
  return { near, skipped: chain.length, root };
}

/** Why one step comes before another, read off the trace. */
export type Precedence =
  | { why: "threads" | "same-job" }
  | {
      /** Where the second job stood when the first one started. */
      why: "inside" | "not-asked" | "on-promise" | "waiting" | "behind" | "other-queue";
      /** The steps at which the two jobs start. */
      first: number;
      second: number;
    };

export function precedence(history: History, earlier: number, later: number): Precedence {
  const { steps } = history;
  const places = history.agents.get(steps.agent(earlier));
  if (!places || steps.agent(later) !== places.agent) return { why: "threads" };
  const [first = earlier] = places.running.newest(earlier, 1).items;
  const [second = later] = places.running.newest(later, 1).items;
  if (first === second) return { why: "same-job" };
  if (second < first) return { why: "inside", first, second };

  const job = steps.id(second);
  let before = first;
  const born = history.born.get(job);
  if (born < 0 || born > first) return { why: "not-asked", first, second };
  while (before > born && !isMoveOf(history, before, job)) before--;
  switch (steps.kind(before)) {
    case "react":
      return { why: "on-promise", first, second };
    case "wait":
      return { why: "waiting", first, second };
    case "enqueue":
      return {
        why:
          steps.queue(before) === steps.queue(first) && queuedBefore(history, first, before)
            ? "behind"
            : "other-queue",
        first,
        second,
      };
    default:
      return { why: "not-asked", first, second };
  }
}

function isMoveOf({ steps }: History, step: number, job: number): boolean {
  return steps.id(step) === job && ["wait", "enqueue", "start"].includes(steps.kind(step));
}

function queuedBefore({ steps }: History, start: number, enqueue: number): boolean {
  return steps.cause(start) < enqueue;
}
