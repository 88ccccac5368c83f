// The console, dialogs and uncaught errors. The engine turns these records into lines.

import type { Snapshot } from "../types.ts";
import { countFlood } from "./guards.ts";
import { flush, journal, recordOutput } from "./journal.ts";
import { type Arguments, inFrame, intercept, listen, now } from "./patch.ts";
import { isObject, Snapshotter } from "./snapshot.ts";

/** console.Methods in engine/console. */
const METHODS = `log info debug warn error dir dirxml trace assert table group groupCollapsed groupEnd
  time timeLog timeEnd count countReset clear`.split(/\s+/);

/** Turns into strings the objects that a real console would, since that runs the snippet's code. */
function convert(method: string, args: Arguments): void {
  const first = method === "assert" ? 1 : 0;
  if (/^(?:time|count)/.test(method) && isObject(args[0])) args[0] = String(args[0]);
  else if (typeof args[first] === "string" && args.length > first + 1) {
    const specifiers = /%[%sdifoOc]/g;
    for (
      let next = first + 1, found = specifiers.exec(args[first]);
      found;
      found = specifiers.exec(args[first])
    ) {
      if (found[0] === "%%") continue;
      if (/[sdif]/.test(found[0]) && isObject(args[next])) args[next] = String(args[next]);
      next++;
    }
  }
}

function print(method: string, args: Arguments): void {
  if (journal.halted || (method === "assert" && args[0])) return;
  countFlood();
  convert(method, args);
  const snapshots: Snapshot[] = [];
  let size = 0;
  for (let i = 0; i < args.length; i++) {
    const snapshotter = new Snapshotter();
    snapshots[i] = snapshotter.take(args[i]);
    size += snapshotter.size;
  }
  if (!inFrame) reportErrors();
  // One time line for the frame and its workers.
  recordOutput({ type: "console", method, args: snapshots, time: performance.timeOrigin + now() }, size);
  if (!inFrame) flush(); // a worker may be terminated at any moment
}

/** Errors whose events the snippet may yet cancel. */
let unreported: { event: Event; value: Snapshot; size: number }[] = [];

function hold(event: Event, thrown: unknown): void {
  if (journal.halted) event.preventDefault();
  // Firefox does not mark a worker's own rejection events as trusted.
  if (journal.halted || (inFrame && !event.isTrusted)) return;
  reportErrors();
  const snapshotter = new Snapshotter();
  // Any that are still held are being dispatched, so the console shows this one before them.
  unreported = [{ event, value: snapshotter.take(thrown), size: snapshotter.size }, ...unreported];
  if (journal.asleep) flush();
}

/** Records the errors that have been dispatched and that nothing has cancelled. */
export function reportErrors(): void {
  const held = unreported;
  unreported = held.filter(({ event }) => event.eventPhase !== 0);
  for (const { event, value, size } of held) {
    if (event.eventPhase !== 0 || event.defaultPrevented) continue;
    recordOutput({ type: "error", value, rejection: event.type !== "error" }, size);
  }
}

/** Records what a listener throws while an error is being reported, for which no event fires. */
export function reportNested(thrown: unknown): void {
  reportErrors();
  const snapshotter = new Snapshotter();
  recordOutput({ type: "error", value: snapshotter.take(thrown), rejection: false }, snapshotter.size);
}

function onError(event: Event): void {
  if (!(event instanceof ErrorEvent)) return;
  if (!event.error && event.message.startsWith("ResizeObserver loop")) return; // nothing was thrown
  // A worker's error comes as a message alone, which each browser starts in its own way.
  hold(event, event.error ?? event.message.replace(/^uncaught (?:exception: )?/i, ""));
}

export function installOutput(): void {
  for (const method of METHODS) intercept(console, method, (_, args) => print(method, args));
  listen(
    globalThis,
    "unhandledrejection",
    (event) => hold(event, (event as PromiseRejectionEvent).reason),
    true,
  );
  if (!inFrame) return;
  listen(globalThis, "error", onError, true);

  const dialog = (name: string, answer: (args: Arguments) => unknown): void =>
    intercept(globalThis, name, (_, args) => {
      const omitted = name === "alert" ? args.length === 0 : args[0] === undefined;
      print("log", [`${name}: ${omitted ? "" : args[0]}`]);
      return answer(args);
    });
  dialog("alert", () => undefined);
  dialog("confirm", () => true);
  dialog("prompt", (args) => (args[1] === undefined ? "" : `${args[1]}`));
}
