// The messages between the page and the engine's worker. The calls are those of wasm/main.go.

import type { Part } from "./parts.ts";

export type Method = "run" | "plan" | "orders" | "transcribe" | "check";

export type ToWorker =
  | { type: "load"; url: string; module: WebAssembly.Module | undefined }
  | { type: "call"; method: Method; argument: unknown; stuck: string[] };

export interface Reply {
  value: unknown;
  steps: ArrayBuffer;
}

export type FromWorker =
  /** A regular expression begins to search a text, or has ended. See trial.ts. */
  | { type: "search"; search: string | null }
  | { type: "progress"; bytes: number }
  | { type: "ready"; module: WebAssembly.Module }
  | ({ type: "part" } & Part)
  | ({ type: "reply" } & Reply)
  | { type: "violation"; directive: string; blocked: string }
  | { type: "failed"; message: string };
