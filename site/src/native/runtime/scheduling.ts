// Timers, frames, idle callbacks, posted tasks and observers: the real ones, counted.

import { readClock } from "./clock.ts";
import { enter, runGlobally } from "./guards.ts";
import { journal, obstacle } from "./journal.ts";
import { type Arguments, apply, intercept, listen } from "./patch.ts";
import { arrive, barrier, expect, register, release } from "./pending.ts";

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
function countCallbacks(sources: Record<string, string>, cancellers: [string, ...string[]]): void {
  const ids = new Map<number, number>();
  const cancel = Reflect.get(globalThis, cancellers[0]);
  journal.onHalt.push(() => {
    for (const handle of ids.keys()) cancel(handle);
  });

  for (const [name, source] of Object.entries(sources)) {
    const timed = source === "timer" || source === "interval";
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
        if (source !== "interval") ids.delete(handle);
        arrive(id, source === "interval" ? delay : undefined);
        if (source === "frame" && callback.length > 0) readClock("frame", passed[0]);
        apply(callback, this, passed);
      };
      const handle: number = apply(real, undefined, args);
      const id = expect(source, delay);
      ids.set(handle, id);
      return handle;
    });
  }

  for (const name of cancellers) {
    intercept(globalThis, name, (real, args) => {
      if (args.length === 0) return real();
      const handle = +args[0] | 0;
      release(ids.get(handle) ?? 0);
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
    const id = waits ? expect("task", delay) : register("task");
    if (waits && signal instanceof AbortSignal) listen(signal, "abort", () => release(id));
    return real(() => {
      arrive(id);
      return callback();
    }, options);
  });
  intercept(prototype, "yield", (real) => {
    use();
    register("yield");
    return real();
  });
}

function awaitObservers(): void {
  const nextFrame = globalThis.requestAnimationFrame;
  // Observations are made after a frame's callbacks, and intersections delivered in a task after that.
  const use = barrier((back) => nextFrame(() => nextFrame(back)), true);
  for (const observer of [globalThis.ResizeObserver, globalThis.IntersectionObserver]) {
    intercept(observer?.prototype, "observe", (real, args) => {
      use();
      // The smallest viewport that the model's layout allows for.
      if (observer === IntersectionObserver && (innerWidth < 320 || innerHeight < 400))
        obstacle("viewport", "");
      return apply(real, undefined, args);
    });
  }
}

export function installScheduling(): void {
  awaitObservers();
  countCallbacks({ setTimeout: "timer", setInterval: "interval" }, ["clearTimeout", "clearInterval"]);
  countCallbacks({ requestAnimationFrame: "frame" }, ["cancelAnimationFrame"]);
  countCallbacks({ requestIdleCallback: "idle" }, ["cancelIdleCallback"]);
  countPostedTasks();
  intercept(AbortSignal, "timeout", (real, args) => {
    const signal: AbortSignal = apply(real, undefined, args);
    const id = expect("signal", Number(args[0]));
    whenAborted(signal, () => arrive(id));
    return signal;
  });
}
