import type { Judgement, Prediction } from "../engine/index.ts";
import type { NativeState } from "../native/types.ts";

export type { NativeState };

/** Both lanes at one moment. */
export interface Report {
  /** The same object until a real click makes the model run again. */
  prediction: Prediction;
  /** The real clicks that the prediction and the judgement take in. */
  clicks: string[];
  nativeLines: string[];
  nativeErrors: string[];
  /** "waiting" asks the user for a real click on `selector` in the frame. */
  state: NativeState;
  /** Null while the native run is running or waiting. */
  judgement: Judgement | null;
}

export interface LaneOptions {
  /** Receives the frame, which fills it. It must be on screen: browsers slow down other frames. */
  container: HTMLElement;
  /** Called on each change, also after `settled`: later lines and clicks revise the verdict. */
  onReport?: (report: Report) => void;
  /** Reports the engine's download, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Called if the engine fails after `settled`. */
  onError?: (error: unknown) => void;
  /** Where dist/frame.html is served as HTML, for pages whose policy forbids a srcdoc frame's scripts. */
  frameUrl?: string;
  /** The frame's accessible name. */
  title?: string;
}

export interface Lanes {
  /**
   * The first report with a judgement. Rejects with an EngineError, or with an AbortError if the
   * run was stopped before the model had finished.
   */
  settled: Promise<Report & { judgement: Judgement }>;
  /** Ends the run and removes the frame. An unfinished run gets a last, inconclusive report. */
  stop(): void;
}
