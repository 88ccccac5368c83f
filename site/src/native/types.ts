/** What a native run needs, from the engine. */
export interface Plan {
  kind: "js" | "mjs" | "html";
  code: string;
}

/** What a native run has shown so far. */
export interface Observation {
  records: unknown[];
}

export type NativeState =
  | { phase: "running" }
  | { phase: "waiting"; selector: string }
  | { phase: "ended" }
  | { phase: "cut"; cause: { code: string; message: string } };
