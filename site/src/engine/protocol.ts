// The messages between the page and the engine's worker. The calls are those of wasm/main.go.

import type { Part } from "./parts.ts";

export type Method = "run" | "plan" | "orders" | "transcribe" | "check";

export type ToWorker =
  | { type: "load"; url: string; module: WebAssembly.Module | undefined }
  | { type: "call"; method: Method; argument: object };

/** How far a call has come. See engine/watch/worker.go. */
export interface Report {
  run: number;
  step: number;
  exact: boolean;
  crashed?: boolean;
}

export interface Reply {
  value: unknown;
  steps: ArrayBuffer;
}

export type FromWorker =
  | { type: "report"; report: Report }
  | { type: "progress"; bytes: number }
  | { type: "ready"; module: WebAssembly.Module }
  | ({ type: "part" } & Part)
  | ({ type: "reply" } & Reply)
  | { type: "violation"; directive: string; blocked: string }
  | { type: "failed"; message: string };
