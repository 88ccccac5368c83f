// Numbers each registration, records which one fires, and knows whether any is still to come.

import type { Status } from "../types.ts";
import { recordReadings } from "./clock.ts";
import { countFlood, recentCalls, unblocked } from "./guards.ts";
import { halt, journal, recordDetail, stir } from "./journal.ts";
import { now } from "./patch.ts";

const MAX_PENDING = 100_000;
/** Callbacks multiply if this many more wait than the model took steps, after some generations. */
const SWARM = 2000;
const GENERATIONS = 4;

/** The nth call of an API, by the name that the model gives its jobs: see engine/explore/guide.go. */
export interface Registration {
  api: string;
  n: number;
  /** How many callbacks have led to it, each asking for the next. */
  generation: number;
}

const calls = new Map<string, number>();
/** When each pending registration is due. */
const pending = new Map<Registration, number>();
const probes: (() => boolean)[] = [];
let rendering = 0;
let generation = 0;
let swarm = SWARM;

export function allowFor(steps: number): void {
  swarm = SWARM + steps;
}

/** Ends a snippet whose callbacks multiply, given how many wait in one place. */
export function limitWaiting(count: number): void {
  if (count > (generation < GENERATIONS ? MAX_PENDING : Math.min(swarm, MAX_PENDING))) halt("flood");
}

/** Numbers something that may fire, but that the run does not wait for. */
export function register(api: string): Registration {
  const n = (calls.get(api) ?? 0) + 1;
  calls.set(api, n);
  stir();
  countFlood();
  return { api, n, generation: generation + 1 };
}

/** Numbers something that the run waits for, until it is released. */
export function expect(api: string, delay = 0): Registration {
  const id = register(api);
  pending.set(id, now() + delay);
  limitWaiting(pending.size);
  return id;
}

export function release(id: Registration | undefined): void {
  if (id) pending.delete(id);
}

/** Records that a task of its own begins for a registration. An interval gives its period. */
export function arrive(id: Registration, period?: number): void {
  unblocked();
  generation = id.generation;
  recordDetail({ type: "fire", api: id.api, n: id.n });
  if (period !== undefined && pending.has(id)) pending.set(id, now() + period);
  else release(id);
}

export function isWaiting(): boolean {
  return pending.size > 0;
}

export function activity(): number {
  return journal.activity * 1000 + recentCalls();
}

/** Makes the run wait for something that cannot be counted. Each poll asks whether it is quiet. */
export function addProbe(quiet: () => boolean): void {
  probes.push(quiet);
}

/**
 * Makes the run wait for a queue whose length cannot be read, once the returned function has been
 * called. When nothing else is pending, `echo` sends something down that queue. If the snippet has done
 * nothing by the time it is back, the queue was empty.
 */
export function barrier(echo: (back: () => void) => void, needsRendering = false): () => void {
  let used = false;
  let away = false;
  let emptyAt: number | undefined;
  addProbe(() => {
    const sent = activity();
    if (!used || emptyAt === sent) return true;
    if (away || pending.size > 0) return false;
    away = true;
    rendering += Number(needsRendering);
    echo(() => {
      away = false;
      rendering -= Number(needsRendering);
      emptyAt = sent;
    });
    return false;
  });
  return () => {
    used = true;
  };
}

export function status(starting = false): Status {
  unblocked();
  generation = 0;
  recordReadings();
  let idle = pending.size === 0;
  for (const quiet of probes) idle = quiet() && idle;
  let soonest = Number.POSITIVE_INFINITY;
  let frames = rendering > 0;
  pending.forEach((due, { api }) => {
    soonest = Math.min(soonest, due);
    frames ||= api === "requestAnimationFrame" || api === "requestIdleCallback";
  });
  return {
    starting,
    idle,
    activity: activity(),
    wait: pending.size > 0 ? Math.max(soonest - now(), 0) : 0,
    rendering: frames,
  };
}
