// The guards that the engine's rewriter calls. Firefox runs the frame on the page's thread, where no
// watchdog can fire, so only the snippet's own code can end an endless loop or chain of microtasks.

import type { Plan } from "../types.ts";
import { flushIfDue, halt, journal, stir } from "./journal.ts";
import { append, inFrame, now } from "./patch.ts";

/** The guards read the clock once in this many calls: rarely while calls are quick. */
const SHORT_STRIDE = 64;
const LONG_STRIDE = 999;
/** Code with no visible end may hold the page for this long, and for this many more turns than the model took. */
const RUNAWAY_MS = 40;
const RUNAWAY_TURNS = 20;
const HALTED = new Error("Twinloop has ended this snippet.");

let plan: Plan;
/** A plain object's fields are the cheapest state for code that is inlined into the snippet's loops. */
const meter = { left: SHORT_STRIDE };
let lastCheck = 0;
let blockedSince: number | undefined;
let runaway: { since: number; turns: number } | undefined;

/** Notes that the event loop has turned. */
export function unblocked(): void {
  blockedSince = runaway = undefined;
}

/** Changes with each function call and turn of a loop, also when `journal.activity` does not. */
export function recentCalls(): number {
  return LONG_STRIDE - meter.left;
}

export function throwIfHalted(): void {
  if (journal.halted) throw HALTED;
}

function measure(limit = plan.blockLimit): void {
  const time = now();
  blockedSince ??= time;
  if (time - blockedSince > limit) halt("guard");
  if (journal.halted) return;
  journal.activity++;
  meter.left = time - lastCheck < 1 ? LONG_STRIDE : SHORT_STRIDE;
  lastCheck = time;
  flushIfDue(time);
}

export function enter(): void {
  if (--meter.left >= 0) return;
  measure();
  throwIfHalted();
}

/** Guards a loop that counts towards its end. */
function count(): void {
  if (--meter.left >= 0) return;
  measure(plan.countLimit);
  throwIfHalted();
}

/** Counts a turn of something that has no visible end. Returns whether the snippet has been ended. */
export function runsAway(): boolean {
  if (journal.halted) return true;
  stir();
  runaway ??= { since: now(), turns: 0 };
  if (++runaway.turns > plan.steps + RUNAWAY_TURNS && now() - runaway.since > RUNAWAY_MS) halt("guard");
  return journal.halted;
}

/** Counts a line, a timer or a worker's message, of which a flood is sure to pass its limit. */
export function countFlood(): void {
  if (plan.floods) runsAway();
}

/** A worker holds up no page, and one that never ends is a lesson in itself. */
function chain(): boolean {
  if (--meter.left < 0) measure();
  return inFrame ? runsAway() : journal.halted;
}

function spin(): void {
  if (chain()) throw HALTED;
}

/** Defines the global that guarded code calls, with some further methods. */
export function installGuards(given: Plan, others: object): void {
  plan = given;
  append(journal.onHalt, () => {
    meter.left = 0;
  });
  Object.defineProperty(globalThis, "__twinloop", {
    value: Object.freeze({ enter, loop: enter, count, spin, chain, caught: throwIfHalted, ...others }),
    enumerable: false,
    writable: false,
    configurable: false,
  });
}
