import type { Prediction, Result } from "../engine/types.ts";
import { History } from "../trace/history.ts";
import { Steps } from "../trace/steps.ts";
import { type Snippet, sameSnippet } from "./snippet.ts";

/** A run of the model, ready to step through. */
export interface Model {
  snippet: Snippet;
  /** The real clicks that it takes in. */
  clicks: string[];
  /** Empty for the predicted run. */
  schedule: number[];
  result: Result;
  history: History;
}

/** Whether two runs differ at most in their schedules. */
export function sameRun(a: Model | undefined, b: Model | undefined): boolean {
  if (!a || !b) return a === b;
  return sameSnippet(a.snippet, b.snippet) && String(a.clicks) === String(b.clicks);
}

/** A copy for an author's script. It shares the strings, which `structuredClone` would be slow to copy. */
export function copyOf({ lines, errors, ...rest }: Result): Result {
  return { lines: lines.slice(), errors: errors.map((error) => ({ ...error })), ...structuredClone(rest) };
}

export async function modelOf(
  run: Pick<Model, "snippet" | "clicks" | "schedule">,
  { result, header, steps }: Prediction,
): Promise<Model> {
  return { ...run, result, history: await History.of(new Steps(header, steps)) };
}
