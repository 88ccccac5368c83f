// The records of a run. They leave in batches, on a port whose other end is in the page: posting
// there queues nothing in this realm.

import type { Batch, Entry, Halt, Obstacle, Status } from "../types.ts";
import { now } from "./patch.ts";

const BATCH_SIZE = 2000;
/** A snippet that holds its thread still shows its lines this often. */
const BATCH_MS = 100;
/** Beyond this many, the records that only a replay needs are dropped. */
const MAX_DETAILS = 20_000;
const MAX_OUTPUTS = 50_000;
const MAX_OUTPUT_SIZE = 8 << 20;

export const journal = {
  send: (_batch: Batch): void => {},
  /** Grows with each record, function call and turn of a loop. */
  activity: 0,
  /** The page has stopped polling, and must be told of anything new. */
  asleep: false,
  halted: false,
  onHalt: [] as (() => void)[],
};

let records: Entry[] = [];
let lastFlush = 0;
let details = 0;
let outputs = 0;
let outputSize = 0;
const obstacles = new Set<Obstacle>();

export function flush(status: Status | null = null): void {
  journal.send({ records, status });
  records = [];
  journal.asleep = false;
  lastFlush = now();
}

/** Flushes if the page is asleep, or has waited long for a line. */
export function flushIfDue(time: number): void {
  if (journal.asleep || (records.length > 0 && time - lastFlush > BATCH_MS)) flush();
}

export function record(entry: Entry): void {
  if (journal.halted) return;
  journal.activity++;
  records[records.length] = entry;
  if (journal.asleep || records.length >= BATCH_SIZE) flush();
}

/** Notes that the snippet has done something. */
export function stir(): void {
  journal.activity++;
  if (journal.asleep) flush();
}

/** Records a step of the run's schedule. */
export function recordDetail(entry: Entry): void {
  if (++details <= MAX_DETAILS) record(entry);
  else stir();
}

/** Records a line or an error of about `size` characters. */
export function recordOutput(entry: Entry, size: number): void {
  outputSize += size;
  if (++outputs > MAX_OUTPUTS || outputSize > MAX_OUTPUT_SIZE) halt("output");
  record(entry);
}

export function obstacle(code: Obstacle, detail: string): void {
  if (obstacles.has(code)) return;
  obstacles.add(code);
  record({ type: "obstacle", code, detail });
}

/** Ends the snippet: its guards throw from now on, and nothing more is recorded. */
export function halt(code?: Halt): void {
  if (journal.halted) return;
  if (code) record({ type: "halt", code });
  flush();
  journal.halted = true;
  for (const stop of journal.onHalt) stop();
}
