// The Go engine, as the page calls it. Nothing loads until the first call. Each function rejects
// with an EngineError, or with the reason of its signal.

import type { Observation, Plan } from "../native/types.ts";
import { type CallOptions, call } from "./client.ts";
import type { Checked, Judgement, Prediction, Result, Snippet } from "./types.ts";

export { type CallOptions, EngineError } from "./client.ts";
export type * from "./types.ts";

/** Runs the model. */
export async function predict(snippet: Snippet, options: CallOptions = {}): Promise<Prediction> {
  const { value, steps } = await call("run", snippet, options);
  return { ...(value as Omit<Prediction, "steps">), steps };
}

/** A prediction, with the plan for a native run or the reason why there can be none. */
export type Planned = Prediction & ({ plan: Plan } | { plan?: undefined; refusal: Judgement });

/** Runs the model, and prepares the snippet for the native lane. */
export async function plan(snippet: Snippet, options: CallOptions = {}): Promise<Planned> {
  const { value, steps } = await call("plan", snippet, options);
  return { ...(value as Planned), steps };
}

/** Turns the records of a native run into lines, and compares them with the model's. */
export async function check(
  code: string,
  result: Result,
  observation: Observation,
  options: CallOptions = {},
): Promise<Checked> {
  // The comparison follows no schedule, and these are most of the records.
  const records = observation.records.filter(
    ({ type }) => type !== "register" && type !== "fire" && type !== "resume",
  );
  return (await call("check", { code, result, observation: { ...observation, records } }, options))
    .value as Checked;
}
