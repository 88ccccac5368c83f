// The Trace Event Format, which Perfetto and Chrome's Performance panel load.

import { type History, laneOf } from "../../trace/history.ts";
import { eachStep } from "../../trace/slices.ts";
import { frameAt, jobAt } from "../../trace/state.ts";
import { frameName, jobTitle, noteName } from "../describe.ts";
import type { Messages } from "../messages/index.ts";

/** Running code takes no virtual time, and would be a hairline. So the axis counts steps, as the timeline's does. */
const MICROSECONDS_PER_STEP = 1000;
const EVENTS_PER_PART = 1000;

interface Slice {
  name: string;
  cat: string;
  step: number;
}

class Writer {
  readonly #parts: Blob[] = [];
  #batch: object[] = [];
  #tracks = 0;
  readonly #t: Messages;
  readonly #history: History;

  constructor(t: Messages, history: History) {
    this.#t = t;
    this.#history = history;
    this.#name("process_name", 0, t("export.process"));
  }

  /** Adds a thread, on which slices nest. */
  track(name: string): Track {
    const tid = ++this.#tracks;
    const open: Slice[] = [];
    this.#name("thread_name", tid, name);
    const close = (end: number): boolean => {
      const slice = open.pop();
      if (slice) this.#write(slice, tid, end);
      return slice !== undefined;
    };
    return { open, close };
  }

  #name(name: string, tid: number, value: string): void {
    this.#add({ ph: "M", cat: "__metadata", name, ts: 0, pid: 1, tid, args: { name: value } });
  }

  #write({ name, cat, step }: Slice, tid: number, end: number): void {
    const { steps } = this.#history;
    const args = {
      step: step + 1,
      clock: this.#t("ms", steps.time(step)),
      why: this.#t.reason(steps.reason(step)),
    };
    const [ts, dur] = [step + 1, end - step].map((count) => count * MICROSECONDS_PER_STEP);
    this.#add({ ph: "X", name, cat, ts, dur, pid: 1, tid, args });
  }

  #add(event: object): void {
    if (this.#batch.length === EVENTS_PER_PART) {
      this.#parts.push(new Blob([JSON.stringify(this.#batch).slice(1, -1), ","]));
      this.#batch = [];
    }
    this.#batch.push(event);
  }

  finish(): Blob {
    const last = JSON.stringify(this.#batch).slice(1);
    return new Blob(['{"traceEvents":[', ...this.#parts, last, "}"], { type: "application/json" });
  }
}

interface Track {
  open: Slice[];
  /** Ends the innermost slice before a step. It returns whether there was one. */
  close(end: number): boolean;
}

/**
 * A thread for each loop, with its jobs and calls; one for the console; and one for the model's clock.
 * Each name has a prefix: the Performance panel takes a bare "Paint" for Chrome's own event, and fails.
 */
export async function traceEvents(t: Messages, history: History): Promise<Blob> {
  const { steps } = history;
  const writer = new Writer(t, history);
  const loops = new Map(
    Array.from(history.agents.keys(), (agent) => [
      agent,
      writer.track(agent === 0 ? t("loop.title") : t("loop.worker", agent)),
    ]),
  );
  const [output, clock] = [writer.track(t("lane.output")), writer.track(t("player.clock"))];
  let time: number | undefined;

  await eachStep(steps.length, (step) => {
    const loop = loops.get(steps.agent(step)) as Track;
    const kind = steps.kind(step);
    /** The slice lasts until the next one on its track, which leaves room to read it. */
    const replace = (track: Track, name: string, cat: string): void => {
      track.close(step);
      track.open.push({ name, cat, step });
    };
    const mark = (name: string): void => {
      loop.open.push({ name: `• ${name}`, cat: kind, step });
      loop.close(step + 1);
    };
    if (steps.agent(step) === 0 && steps.time(step) !== time) {
      time = steps.time(step);
      if (clock.open[0]?.name !== t("ms", time)) replace(clock, t("ms", time), "clock");
    }
    switch (kind) {
      case "start": {
        const lane = laneOf(steps.queue(step));
        loop.open.push({ name: t(`export.${lane}`, jobTitle(t, jobAt(history, step))), cat: lane, step });
        break;
      }
      case "call":
      case "resume":
        loop.open.push({ name: `ƒ ${frameName(t, frameAt(history, step))}`, cat: "function", step });
        break;
      case "end":
      case "return":
      case "suspend":
        loop.close(step + 1);
        break;
      case "print":
      case "error":
        replace(output, `> ${steps.text(step)}`, kind);
        break;
      case "busy":
        mark(t("step.busy", steps.time(step) - steps.time(Math.max(step - 1, 0))));
        break;
      case "phase":
      case "note":
        mark(noteName(t, steps.reason(step)));
        break;
      case "stop":
        mark(t("step.stop", t.engine(steps.text(step))));
    }
  });
  for (const track of [...loops.values(), output, clock]) while (track.close(steps.length));
  return writer.finish();
}
