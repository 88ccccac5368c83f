// The guards that the engine's rewriter calls. Firefox runs the frame on the page's thread, where no
// watchdog can fire, so only the snippet's own code can end an endless loop or chain of microtasks.

import type { Plan } from "../types.ts";
import { waits } from "./clock.ts";
import { flushIfDue, halt, journal } from "./journal.ts";
import { type Arguments, append, apply, construct, intercept, now, replaceClass } from "./patch.ts";

/** The guards read the clock once in this many calls: rarely while calls are quick. */
const SHORT_STRIDE = 64;
const LONG_STRIDE = 999;
/** The text of an arrow function can end within an insertion. */
const INSERTION = /\/\*<tl\*\/.*?(?:\/\*tl>\*\/|$)/g;
/** Source without any of these can neither loop nor call itself. */
const MAY_RUN_ON = /\b(?:for|while|function|class|eval|Function)\b|=>|\)\s*\{/;
const LONG_TEXT = 20;
const HALTED = new Error("Twinloop has ended this snippet.");

let plan: Plan;
/** A plain object's fields are the cheapest state for code that is inlined into the snippet's loops. */
const meter = { left: SHORT_STRIDE };
let lastCheck = 0;
let blockedSince: number | undefined;

/** Notes that the event loop has turned. */
export function unblocked(): void {
  blockedSince = undefined;
}

/** Changes with each function call and turn of a loop, also when `journal.activity` does not. */
export function recentCalls(): number {
  return LONG_STRIDE - meter.left;
}

export function throwIfHalted(): void {
  if (journal.halted) throw HALTED;
}

function check(): void {
  const time = now();
  blockedSince ??= time;
  if (time - blockedSince > plan.blockLimit) halt("guard");
  throwIfHalted();
  journal.activity++;
  meter.left = time - lastCheck < 1 ? LONG_STRIDE : SHORT_STRIDE;
  lastCheck = time;
  flushIfDue(time);
}

export function enter(): void {
  if (--meter.left < 0) check();
}

/** Returns the text to run for source that is made at run time. */
export function guarded<T>(source: T): T | string {
  if (typeof source !== "string") return source;
  if (Object.hasOwn(plan.sources, source)) return plan.sources[source] as string;
  if (!plan.finished && MAY_RUN_ON.test(source)) halt("unguarded");
  throwIfHalted();
  return source;
}

const { replace } = String.prototype;

/** Returns source as its author wrote it. */
export function unguarded(source: string): string {
  return apply(replace, source, [INSERTION, ""]);
}

export const evaluate = Reflect.get(globalThis, "eval") as (source: unknown) => unknown;

/** Runs source in the global scope, with guards. */
export function runGlobally(source: unknown): unknown {
  return evaluate(guarded(source));
}

/** Whether a pattern repeats a group that itself repeats or chooses. It uses no regular expression. */
function mayBacktrack(pattern: string): boolean {
  const end = Math.max(...[")*", ")+", "){"].map((repeat) => pattern.lastIndexOf(repeat)));
  return end >= 0 && [..."*+|{"].some((sign) => pattern.slice(pattern.indexOf("("), end).includes(sign));
}

/** Guards `Function` or one of its async and generator kin, whose source starts with `keyword`. */
function guardConstructor(example: object, keyword: string): void {
  const real = example.constructor as FunctionConstructor;
  const create = (args: Arguments, target: object): object => {
    const parts = args.map(String);
    const plain = construct(real, parts, target as FunctionConstructor); // throws if it does not parse
    const source = `${keyword} anonymous(${parts.slice(0, -1).join()}\n) {\n${parts.at(-1) ?? ""}\n}`;
    if (!Object.hasOwn(plan.sources, source)) {
      guarded(parts.join("\n"));
      return plain;
    }
    return Object.setPrototypeOf(evaluate(`(${guarded(source)})`), Object.getPrototypeOf(plain));
  };
  replaceClass(real, {
    apply: (_, _self, args) => create(args, real),
    construct: (_, args, target) => create(args, target),
  });
}

export function installGuards(given: Plan): void {
  plan = given;
  append(journal.onHalt, () => {
    meter.left = 0;
  });
  const guards = {
    enter,
    loop: enter,
    waits,
    source: guarded,
    caught: throwIfHalted,
  };
  Object.defineProperty(globalThis, "__twinloop", {
    value: Object.freeze(guards),
    enumerable: false,
    writable: false,
    configurable: false,
  });

  intercept(Function.prototype, "toString", (real) => unguarded(real()));

  // A call of anything but the real eval is not direct, so eval stays as it is where one may occur.
  if (![plan.code, ...Object.values(plan.sources)].some((text) => text.includes("__twinloop.source("))) {
    intercept(globalThis, "eval", (_, [source]) => runGlobally(source));
  } else if (plan.endless && /\.eval\b|\beval\b(?!\s*\()/.test(plan.code)) halt("unguarded");
  // The searches that the model came to have been tried where they could be stopped.
  if (!plan.finished && !plan.endless) {
    intercept(RegExp.prototype, "exec", (real, [text], { source }) => {
      if (String(text).length >= LONG_TEXT && mayBacktrack(source)) {
        halt("unguarded");
        throwIfHalted();
      }
      return real(text);
    });
  }
  guardConstructor(() => {}, "function");
  guardConstructor(async () => {}, "async function");
  guardConstructor(function* () {}, "function*");
  guardConstructor(async function* () {}, "async function*");
}
