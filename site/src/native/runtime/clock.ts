// The two things that differ from run to run: the clock, which is recorded, and chance, which is seeded.

import { record } from "./journal.ts";
import { construct, intercept, interceptGetter, replaceClass } from "./patch.ts";
import { generator } from "./random.ts";

/** As in engine/loop/readings.go. */
const CLOCKS = { date: 0, performance: 1, deadline: 2, event: 3, frame: 4 };
const MAX_READINGS = 20_000;

/** By turns a clock and what it showed. */
let readings: number[] = [];
let room = 2 * MAX_READINGS;
/** The length of the readings after the first turn of the busy-wait that is running. */
let waitMark: number | undefined;

export function readClock(clock: keyof typeof CLOCKS, time: number): number {
  const { length } = readings;
  if (length < room) {
    readings[length] = CLOCKS[clock];
    readings[length + 1] = time;
  }
  return time;
}

/** Is given each test of a busy-wait. Only its first and last turns keep their readings. */
export function waits(goesOn: boolean): boolean {
  waitMark = goesOn ? (waitMark ?? readings.length) : undefined;
  if (waitMark !== undefined) readings.length = waitMark;
  return goesOn;
}

/** Call it between tasks, when no busy-wait can take a reading back. */
export function recordReadings(): void {
  if (readings.length > 0) record({ type: "clock", readings });
  room -= readings.length;
  readings = [];
  waitMark = undefined;
}

export function installClock(seed: number): void {
  const dateNow = Date.now;
  const today = (): number => readClock("date", dateNow());
  intercept(Date, "now", today);
  replaceClass(Date, {
    apply: () => String(new Date(today())),
    construct: (_, args, target) => construct(Date, args.length > 0 ? args : [today()], target),
  });
  intercept(Performance.prototype, "now", (real) => readClock("performance", real()));
  intercept(globalThis.IdleDeadline?.prototype, "timeRemaining", (real) => readClock("deadline", real()));
  interceptGetter(Event.prototype, "timeStamp", (real) => readClock("event", real() as number));
  intercept(Math, "random", generator(seed));
}
