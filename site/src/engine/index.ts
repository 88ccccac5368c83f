// The Go engine, as the page calls it. Nothing loads until the first call. Each function rejects
// with an EngineError, or with the reason of its signal.

import type { Observation, Plan } from "../native/types.ts";
import { type CallOptions, call } from "./client.ts";
import type { Checked, Judgement, Orders, Prediction, Snippet, Transcript } from "./types.ts";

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

/** Lists the outputs that the host permits, and says how certain the predicted one is. */
export async function orders(snippet: Snippet, options: CallOptions = {}): Promise<Orders> {
  return (await call("orders", snippet, options)).value as Orders;
}

/** Turns the records of a native run into lines. */
export async function transcribe(
  { records, cut }: Observation,
  options: CallOptions = {},
): Promise<Transcript> {
  const printed = records.filter(({ type }) => type === "console" || type === "error");
  return (await call("transcribe", { observation: { records: printed, cut } }, options)).value as Transcript;
}

/** An output as text: all of it or, with `prefix`, its beginning. */
export interface Output {
  output: string;
  prefix?: boolean;
}

/** Says whether the host can give what a native run or a text shows, and how, or why not. */
export async function check(
  snippet: Snippet,
  seen: Observation | Output,
  options: CallOptions = {},
): Promise<Checked> {
  const evidence = "records" in seen ? { observation: seen } : seen;
  return (await call("check", { ...snippet, ...evidence }, options)).value as Checked;
}
