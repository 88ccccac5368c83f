import type { History } from "./history.ts";
import type { Some } from "./spans.ts";

/** Steps that only carry control along; a chain reads better without them. */
const PLUMBING = new Set(["call", "resume", "return", "end", "phase"]);

/** The steps that led to a step, nearest first, back to the script. A long chain keeps both its ends. */
export function causesOf(history: History, step: number, limit: number): Some<number> {
  const { steps } = history;
  const near: number[] = [];
  let root = -1;
  let total = 0;
  for (let cause = steps.cause(step); cause >= 0; cause = steps.cause(cause)) {
    if (PLUMBING.has(steps.kind(cause))) continue;
    root = cause;
    if (++total < limit) near.push(cause);
  }
  return { items: total < limit ? near : [...near, root], total };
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
