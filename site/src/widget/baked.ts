// Reads the traces that site/bake stores in the `trace` attribute. docs/widget.md has the format.

import type { Header, Prediction, Result } from "../engine/types.ts";
import { STEP_SIZE, Steps } from "../trace/steps.ts";
import { inflate } from "../view/page/link.ts";
import type { Snippet } from "../view/snippet.ts";

const PREFIX = "1.";
/** Above what bake stores. */
const MAX_BYTES = 4 << 20;
/** The index of a trace has tables as long as its highest ID. */
const MAX_ID = 1 << 20;

interface Run {
  host: string;
  kind: string;
  result: Result;
  header: Header;
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const integer: Check = Number.isInteger;
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);
const list =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const record =
  (fields: Record<string, Check>): Check =>
  (value) =>
    value instanceof Object && Object.entries(fields).every(([key, check]) => check(Reflect.get(value, key)));

const position = { line: integer, column: integer };
const problems = list(record({ ...position, message: text, hint: optional(text) }));
/** A step names one by a byte, and the page may draw a row for each. */
const terms: Check = (value) =>
  list(record({ code: text, text }))(value) && (value as unknown[]).length <= 256;
const reason: Check = (value) => value === "syntax" || value === "budget" || value === "not-modelled";
const areRuns = list(
  record({
    host: text,
    kind: text,
    result: record({
      lines: list(text),
      errors: problems,
      exit: integer,
      stopped: optional(record({ ...position, reason, message: text })),
      hints: optional(problems),
    }),
    header: record({
      length: integer,
      previews: integer,
      kinds: list(text),
      reasons: terms,
      queues: terms,
      sources: list(record({ name: text, text })),
      sites: list(
        record({ ...position, source: integer, start: integer, end: integer, name: optional(text) }),
      ),
      texts: list(text),
    }),
  }),
);

function isSound(steps: Steps): boolean {
  const isId = (id: number): boolean => id >= 0 && id <= MAX_ID;
  return Array.from({ length: steps.length }).every(
    (_, step) =>
      Number.isFinite(steps.time(step)) &&
      isId(steps.id(step)) &&
      (steps.kind(step) !== "react" || isId(steps.ref(step))),
  );
}

/** Why a trace is of no use, for the author. */
const FAULTS = {
  damaged: "is damaged",
  newer: "was baked by a newer Twinloop than this script",
  code: "is of other code",
  host: "is of another host or kind",
};
type Fault = keyof typeof FAULTS;

async function read(trace: string, { code, host, kind }: Snippet): Promise<Prediction | Fault> {
  if (!trace.startsWith(PREFIX)) return Number(/^\d+(?=\.)/.exec(trace)?.[0]) > 1 ? "newer" : "damaged";
  const bytes = new Uint8Array(await (await inflate(trace.slice(PREFIX.length), MAX_BYTES)).arrayBuffer());
  let offset = bytes.indexOf(0x0a) + 1;
  const runs: Run[] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  if (!areRuns(runs)) return "damaged";
  for (const { result, header, ...run } of runs) {
    const start = offset;
    offset += header.length * STEP_SIZE;
    if (header.sources[0]?.text !== code) return "code";
    if (run.host !== host || run.kind !== kind) continue;
    const steps = bytes.slice(start, offset).buffer;
    return isSound(new Steps(header, steps)) ? { result, header, steps } : "damaged";
  }
  return "host";
}

const warned = new WeakMap<Element, string>();

/**
 * The stored run of a snippet. One that does not serve is no loss, since the engine makes another.
 * If the snippet is a widget's own, as its author wrote it, the console says why.
 */
export async function bakedPrediction(
  trace: string | undefined,
  snippet: Snippet,
  widget?: Element,
): Promise<Prediction | undefined> {
  if (!trace) return undefined;
  const found = await read(trace, snippet).catch((): Fault => "damaged");
  if (typeof found === "object") return found;
  if (widget && warned.get(widget) !== trace) {
    warned.set(widget, trace);
    const remedy = found === "newer" ? "Update twinloop.js." : 'Run "twinloop bake" on the post.';
    console.warn(`Twinloop: this widget's trace ${FAULTS[found]}, so it needs the engine. ${remedy}`, widget);
  }
  return undefined;
}
