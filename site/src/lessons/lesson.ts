import type { Kind, Orders } from "../engine/types.ts";
import type { Language } from "../view/messages/index.ts";

/** Text in each language. Code stands between backticks. */
export type Prose = Record<Language, string>;

/** What a snippet does on one host. The tests hold both the model and the real host to it. */
export interface Outcome {
  /** The usual output. */
  lines: string[];
  certainty: Orders["certainty"];
}

export interface Lesson extends Outcome {
  /** It stands in the address, so it does not change. */
  id: string;
  title: Prose;
  /** What to know before the run. It does not give the output away. */
  setup: Prose;
  /** What the run shows. */
  point: Prose;
  code: string;
  kind?: Kind;
  /** Without one, the lesson runs on the host of the reader's browser. */
  host?: string;
  /** A second host, to show side by side. */
  beside?: string;
  /** How the outcome differs on some hosts. */
  on?: Record<string, Partial<Outcome>>;
  /** Makes the lesson the test of a false claim: this is the output if the claim were true. */
  believed?: string[];
}

export interface Chapter {
  title: Prose;
  lessons: Lesson[];
}

export function outcomeOn({ lines, certainty, on }: Lesson, host: string): Outcome {
  return { lines, certainty, ...on?.[host] };
}
