// The JSON of engine/trace and engine/explore.

export type Kind = "js" | "mjs" | "html";

/** All that a run of the model depends on. */
export interface Snippet {
  code: string;
  host: string;
  kind: Kind;
  /** Of Math.random, in both lanes. */
  seed?: number;
  /** Selectors of real clicks, after the snippet's own `@click` ones. */
  clicks?: string[];
  /** The answers to the host's choices, from an `Order` or a `Judgement`. The rest are the usual ones. */
  schedule?: number[];
  /** Bounds `orders` and `check`. */
  budget?: { runs: number; work: number; orders: number };
}

/** Both count from 1; 0 is unknown. */
export interface Position {
  line: number;
  column: number;
}

export interface Problem extends Position {
  message: string;
  hint?: string;
}

export interface Stopped extends Position {
  reason: "syntax" | "budget" | "not-modelled" | "input" | "internal";
  message: string;
}

export interface Result {
  lines: string[];
  errors: Problem[];
  exit: number;
  stopped: Stopped | null;
  hints?: Problem[];
}

export interface Term {
  code: string;
  text: string;
}

export interface Site extends Position {
  source: number;
  start: number;
  end: number;
  name?: string;
  scope?: number;
  /** Whether a variable is not a block's, so that each call of its function has just one. */
  sole?: boolean;
}

/** The tables that binary steps refer to by number. */
export interface Header {
  version: number;
  length: number;
  /** Values are previewed in this many steps at the start. */
  previews: number;
  kinds: string[];
  reasons: Term[];
  queues: Term[];
  sources: { name: string; text: string }[];
  sites: Site[];
  texts: string[];
}

export interface Prediction {
  result: Result;
  header: Header;
  /** `header.length` steps of 32 bytes: see engine/trace/encode.go. */
  steps: ArrayBuffer;
}

export type Verdict = "match" | "race" | "divergence" | "inconclusive";

/** A code to translate, with its meaning in English. */
export interface Remark {
  code: string;
  message: string;
}

/** The first place where the lanes differ. One of them may have nothing at `index`. */
export interface Difference {
  in: "lines" | "errors";
  index: number;
  /** In the run that the judgement's schedule gives. */
  step: number;
}

export interface Judgement {
  verdict: Verdict;
  difference: Difference | null;
  /** Why the verdict is `inconclusive`. */
  cause: Remark | null;
  /** What the comparison let pass: "clock", "layout", "wording" or "prefix". */
  notes: Remark[];
  /** What decided a `race`. */
  race: Contest | null;
  /** What forbids a `divergence`. */
  rule: Remark | null;
  /** Of the run that gives what was seen or, failing that, comes closest. */
  schedule: number[];
}

/** A task, or a callback that the host runs within one. */
export interface Callback extends Position {
  label: string;
  queue: string;
  /** Set where that is all that tells it from its rival. */
  prints?: string;
}

/** The race that makes an order differ from the predicted one. */
export interface Contest {
  /** The index of the first line that differs. */
  line: number;
  /** What prints that line in the predicted order, and in this one. */
  usual: Callback | null;
  winner: Callback | null;
  /** How late a task must be, in milliseconds. */
  stall: number;
  why: Remark;
}

export interface Order {
  lines: string[];
  schedule: number[];
  /** Null for the predicted order. */
  race: Contest | null;
}

export interface Orders {
  /** The predicted one first. */
  orders: Order[];
  complete: boolean;
  certainty: "guaranteed" | "stable" | "racy" | "unknown";
  summary: Remark;
  /** How late a task may be in a listed order, in milliseconds. */
  slack: number;
  /** What the shortest stall brings, if the predicted order is `stable` and one was found. */
  stalled: Order | null;
  stopped: Stopped | null;
}

/** What the browser printed. */
export interface Transcript {
  lines: string[];
  errors: string[];
}

/** What was seen, and how that compares with the model. */
export interface Checked extends Transcript {
  judgement: Judgement;
}
