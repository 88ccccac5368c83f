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
}

export interface Judgement {
  verdict: Verdict;
  difference: Difference | null;
  /** Why the verdict is `inconclusive`. */
  cause: Remark | null;
  /** What the comparison let pass: "clock", "layout", "wording" or "prefix". */
  notes: Remark[];
}

/** What the browser printed, and how that compares with the model. */
export interface Checked {
  lines: string[];
  errors: string[];
  judgement: Judgement;
}
