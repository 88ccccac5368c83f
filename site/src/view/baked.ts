import type { Prediction } from "../engine/types.ts";
import { fromBase64, type Snippet, sameSnippet } from "./snippet.ts";

/** The format that site/build/bake.go writes. */
interface Baked {
  version: 1;
  runs: (Snippet & Omit<Prediction, "steps"> & { steps: string })[];
}

/** The run of the snippet that is stored in the element, if there is one and it still fits. */
export function bakedPrediction(element: Element, snippet: Snippet): Prediction | undefined {
  const stored = element.querySelector(':scope > script[type="application/json"]')?.textContent;
  const baked: Baked | undefined = stored ? JSON.parse(stored) : undefined;
  const run = baked?.version === 1 ? baked.runs.find((run) => sameSnippet(run, snippet)) : undefined;
  return run && { result: run.result, header: run.header, steps: fromBase64(run.steps).buffer };
}
