// The two things that differ from run to run: the clock, which is recorded, and chance, which is seeded.

import { hasLooped } from "./guards.ts";
import { lastRecord, recordDetail } from "./journal.ts";
import { construct, intercept, interceptGetter, replaceClass } from "./patch.ts";
import { generator } from "./random.ts";

export function readClock(source: string, time: number): number {
  const last = lastRecord();
  // Of a busy-wait's readings only the last one matters.
  if (hasLooped() && last?.type === "clock" && last.source === source) last.time = time;
  else recordDetail({ type: "clock", source, time });
  return time;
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
