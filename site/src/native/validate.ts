// The snippet shares a realm with the runtime, so what comes from the frame is untrusted. The engine
// checks the snapshots when it decodes them.

import type { Batch, Entry, Halt, Obstacle } from "./types.ts";

type Check = (value: unknown) => boolean;

const string: Check = (value) => typeof value === "string";
const boolean: Check = (value) => typeof value === "boolean";
const number: Check = Number.isFinite;
const object = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function oneOf<T>(...allowed: T[]): Check {
  return (value) => allowed.includes(value as T);
}

function fits(value: unknown, shape: Record<string, Check>): boolean {
  return object(value) && Object.entries(shape).every(([key, check]) => check(value[key]));
}

const STATUS = { starting: boolean, idle: boolean, activity: number, wait: number, rendering: boolean };

const ENTRIES: Record<Entry["type"], Record<string, Check>> = {
  console: { method: string, args: Array.isArray, time: number },
  error: { value: object, rejection: boolean },
  fire: { api: string, n: Number.isSafeInteger },
  clock: { readings: (list) => Array.isArray(list) && Array.from(list).every(number) },
  click: { selector: string, prompted: boolean },
  obstacle: { code: oneOf<Obstacle>("hidden", "sandbox", "viewport", "input", "focus"), detail: string },
  halt: { code: oneOf<Halt>("guard", "output", "flood", "unguarded", "left") },
};

function isEntry(value: unknown): boolean {
  const type = object(value) && Number.isSafeInteger(value.agent ?? 0) ? value.type : undefined;
  return (
    typeof type === "string" && Object.hasOwn(ENTRIES, type) && fits(value, ENTRIES[type as Entry["type"]])
  );
}

export function isBatch(value: unknown): value is Batch {
  return fits(value, {
    records: (records) => Array.isArray(records) && Array.from(records).every(isEntry),
    status: (status) => status === null || fits(status, STATUS),
  });
}
