// Timers, frames, idle callbacks, posted tasks and observers: the real ones, counted.

import { LEAST_VIEWPORT } from "../types.ts";
import { readClock } from "./clock.ts";
import { enter } from "./guards.ts";
import { journal, obstacle, stir } from "./journal.ts";
import { type Arguments, apply, inFrame, intercept, listen } from "./patch.ts";
import {
  addProbe,
  arrive,
  barrier,
  expect,
  isWaiting,
  type Registration,
  register,
  release,
} from "./pending.ts";
import { runGlobally } from "./sources.ts";

const timeoutSignal = AbortSignal.timeout.bind(AbortSignal);
/** Keeps signals from being collected before they fire. */
const signals = new Set<AbortSignal>();

function whenAborted(signal: AbortSignal, callback: () => void): void {
  signals.add(signal);
  listen(signal, "abort", () => {
    signals.delete(signal);
    callback();
  });
}

/** Calls back in a later task. Unlike a timer's, that task has no nesting level to pass on. */
export function after(delay: number, callback: () => void): void {
  whenAborted(timeoutSignal(delay), callback);
}

/** Counts the callbacks of functions that share one set of handles, and one way to cancel them. */
function countCallbacks(names: string[], cancellers: [string, ...string[]]): void {
  const ids = new Map<number, Registration>();
  const cancel = Reflect.get(globalThis, cancellers[0]);
  journal.onHalt.push(() => {
    for (const handle of ids.keys()) cancel(handle);
  });

  for (const name of names) {
    const repeats = name === "setInterval";
    const timed = repeats || name === "setTimeout";
    intercept(globalThis, name, (real, args) => {
      enter();
      let callback = args[0];
      if (typeof callback !== "function") {
        if (!timed || args.length === 0) return apply(real, undefined, args);
        const text = `${callback}`;
        callback = () => runGlobally(text);
      }
      // Converted here and only here, since a valueOf may have effects.
      if (timed) args[1] = +args[1] | 0;
      const delay = timed ? Math.max(args[1], 0) : 0;
      args[0] = function (this: unknown, ...passed: Arguments): void {
        if (!repeats) ids.delete(handle);
        arrive(id, repeats ? delay : undefined);
        if (name === "requestAnimationFrame") readClock("frame", passed[0]);
        apply(callback, this, passed);
      };
      const handle: number = apply(real, undefined, args);
      const id = expect(name, delay);
      ids.set(handle, id);
      return handle;
    });
  }

  for (const name of cancellers) {
    intercept(globalThis, name, (real, args) => {
      if (args.length === 0) return real();
      const handle = +args[0] | 0;
      release(ids.get(handle));
      ids.delete(handle);
      return real(handle);
    });
  }
}

function countPostedTasks(): void {
  const scheduler = Reflect.get(globalThis, "scheduler");
  if (!scheduler) return;
  const prototype = Object.getPrototypeOf(scheduler);
  const { postTask } = prototype;
  // Tasks without a delay, and continuations, all run before a new task of the lowest priority.
  const use = barrier((back) => apply(postTask, scheduler, [back, { priority: "background" }]));

  intercept(prototype, "postTask", (real, [callback, options]) => {
    if (typeof callback !== "function") return real(callback, options);
    use();
    const delay = Number(options?.delay);
    const signal = options?.signal;
    const waits = delay > 0 && Number.isFinite(delay) && !signal?.aborted;
    const id = waits ? expect("postTask", delay) : register("postTask");
    if (waits && signal instanceof AbortSignal) listen(signal, "abort", () => release(id));
    return real(() => {
      arrive(id);
      return callback();
    }, options);
  });
  intercept(prototype, "yield", (real) => {
    use();
    stir();
    return real();
  });
}

function awaitRendering(code: string): void {
  const nextFrame = globalThis.requestAnimationFrame;
  // Observations are made after a frame's callbacks, and intersections delivered in a task after that.
  const use = barrier((back) => nextFrame(() => nextFrame(back)), true);
  // Asking for animations updates styles, so it waits until no callback can see that.
  if (inFrame && /(?:transition|animation)(?:end|run|start|cancel)|\.animate\(/.test(code)) {
    const goesOn = ({ playState, effect }: Animation): boolean =>
      playState === "running" && Number.isFinite(effect?.getComputedTiming().endTime);
    use();
    addProbe(() => {
      if (isWaiting() || !document.getAnimations().some(goesOn)) return true;
      stir();
      return false;
    });
  }
  for (const observer of [globalThis.ResizeObserver, globalThis.IntersectionObserver]) {
    intercept(observer?.prototype, "observe", (real, args) => {
      use();
      if (
        observer === IntersectionObserver &&
        (innerWidth < LEAST_VIEWPORT.width || innerHeight < LEAST_VIEWPORT.height)
      )
        obstacle("viewport", "");
      return apply(real, undefined, args);
    });
  }
}

export function installScheduling(code: string): void {
  awaitRendering(code);
  countCallbacks(["setTimeout", "setInterval"], ["clearTimeout", "clearInterval"]);
  countCallbacks(["requestAnimationFrame"], ["cancelAnimationFrame"]);
  countCallbacks(["requestIdleCallback"], ["cancelIdleCallback"]);
  countPostedTasks();
  intercept(AbortSignal, "timeout", (real, args) => {
    const signal: AbortSignal = apply(real, undefined, args);
    const id = expect("AbortSignal.timeout", Number(args[0]));
    whenAborted(signal, () => arrive(id));
    return signal;
  });
}
