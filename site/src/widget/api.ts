// What an author's script can rely on. The npm package ships this file as its types.

import type { Judgement, Kind, Result, Verdict } from "../engine/types.ts";

export type { Judgement, Kind, Result, Verdict };

/** What `run()` gives. */
export interface RunResult extends Result {
  nativeLines: string[];
  nativeErrors: string[];
  verdict: Verdict;
  judgement: Judgement;
}

export interface TwinLoopElement extends HTMLElement {
  /** Until it is set, this is the text of the code block inside. */
  code: string;
  /** The host to model. It starts as the reader's own browser. */
  host: string;
  kind: Kind;
  /** A second host, whose output is shown too. */
  compare: string | undefined;
  /** Without one, the widget follows the page. */
  theme: "light" | "dark" | undefined;
  /** Any of "loop", "output", "timeline", "heap" and "causes", with spaces between. */
  panels: string | undefined;
  /** The step to start at, from 1. Setting it goes there. */
  step: number | undefined;
  readonly: boolean;
  /** "predict" asks the reader for the output before it shows. */
  mode: "predict" | undefined;
  /** Whether the stepper shows in place of the code block. */
  open: boolean;
  /** What `twinloop bake` stored. */
  trace: string | undefined;
  /** Where frame.html is served as HTML. */
  frameUrl: string | undefined;

  /** Runs the model alone. The result is that of `twinloop run --json`. */
  predict(): Promise<Result>;
  /** Opens the widget, runs the model and the browser's own loop, and compares them. */
  run(): Promise<RunResult>;
}

/** The `detail` of each event. They all bubble. */
export interface TwinLoopEvents {
  "twinloop-toggle": { open: boolean };
  /** `step` counts from 1. */
  "twinloop-step": { step: number; steps: number };
  /** The reader has changed the snippet. */
  "twinloop-edit": { code: string; host: string; kind: Kind };
  /** A run of the model is on show. */
  "twinloop-result": Result;
  /** The lanes have been compared. Later lines and clicks may bring another verdict. */
  "twinloop-verdict": Judgement;
}

type Events = { [Name in keyof TwinLoopEvents]: CustomEvent<TwinLoopEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "twin-loop": TwinLoopElement;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

/**
 * Makes a widget, with these attributes, of each code block that matches the selector, now or later.
 * Calling the result stops that.
 */
export type Upgrade = (selector: string, attributes?: Record<string, string>) => () => void;
