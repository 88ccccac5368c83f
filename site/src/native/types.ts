// What passes between the engine, the page and the frame. The Go side is engine/explore.

/** What a `@response` comment declares. */
export interface DeclaredResponse {
  pattern: string;
  delay?: number;
  status?: number;
  type?: string;
  body?: string;
  fail?: boolean;
}

/** All that a native run needs. */
export interface Plan {
  kind: "js" | "mjs" | "html";
  /** The snippet, with guards. */
  code: string;
  /** The guarded text of each source that the model saw being made at run time. */
  sources: Record<string, string>;
  seed: number;
  /** The selectors of the snippet's `@click` comments. */
  clicks: string[];
  responses: DeclaredResponse[];
  statusTexts: Record<number, string>;
  /** The model ran out of budget, so the snippet may never end. */
  endless: boolean;
  /** The model ran to the end, so it has tried each search for a regular expression on its way. */
  finished: boolean;
  /** The steps of a model's run that was not endless. No more turns or callbacks than that are a runaway. */
  steps: number;
  /** How many steps a check needs of a model's run that was endless. The rest print nothing. */
  enough: number;
  /** The model stopped amid more lines or waiting tasks than the frame keeps. */
  floods: boolean;
  /** How long the snippet may hold its thread, in milliseconds. */
  blockLimit: number;
  /** The same, within a loop that counts towards its end. */
  countLimit: number;
  /** How long to wait for the snippet's end before giving a verdict, in milliseconds. */
  patience: number;
}

/** A value as plain data: see engine/inspect/value.go. */
export interface Snapshot {
  kind: string;
  text?: string;
  class?: string;
  tag?: string;
  size?: number;
  items?: Snapshot[];
  properties?: { key: string; symbol?: boolean; hidden?: boolean; value: Snapshot }[];
  more?: number;
  cut?: boolean;
  ref?: number;
}

/** Why a run was cut short. */
export type Cut = "time" | "hidden" | "blocked" | "silent" | "refused" | "stopped" | "damaged" | Halt;

/** Why the frame ended the snippet. */
export type Halt = "guard" | "output" | "flood" | "unguarded" | "left";

/** Something that the model does not share, and that would explain a difference. */
export type Obstacle = "hidden" | "sandbox" | "viewport" | "input" | "focus";

/** One thing that happened in the frame. Workers are the agents from 1. */
export type Entry = { agent?: number } & (
  | { type: "console"; method: string; args: Snapshot[]; time: number }
  | { type: "error"; value: Snapshot; rejection: boolean }
  /** The callback of the nth call of an API runs. */
  | { type: "fire"; api: string; n: number }
  /** By turns a clock and what it showed. */
  | { type: "clock"; readings: number[] }
  | { type: "click"; selector: string; prompted: boolean }
  | { type: "obstacle"; code: Obstacle; detail: string }
  | { type: "halt"; code: Halt }
);

/** What a native run has shown so far. */
export interface Observation {
  records: Entry[];
  /** Null if the run has ended by itself, or is still going on. */
  cut: Cut | null;
  enough: Plan["enough"];
}

export type NativeState =
  | { phase: "running" }
  | { phase: "waiting"; selector: string }
  | { phase: "ended" }
  | { phase: "cut"; cause: Cut };

/** From the page to the frame. */
export type Command =
  | { type: "poll"; visible: boolean; loaded: boolean }
  /** Polls stop until the frame sends something, as it must if its activity has grown. */
  | { type: "sleep"; activity: number }
  | { type: "halt" };

/** The frame's answer to a poll. */
export interface Status {
  /** The snippet had not begun when the poll came. */
  starting: boolean;
  /** Nothing is counted as pending. */
  idle: boolean;
  /** Grows whenever the snippet does anything. */
  activity: number;
  /** Milliseconds for which nothing pending can fire. */
  wait: number;
  /** Whether the snippet waits for the browser to render. */
  rendering: boolean;
}

/** From the frame to the page. */
export interface Batch {
  records: Entry[];
  status: Status | null;
}

/** The smallest viewport that the model's layout allows for. */
export const LEAST_VIEWPORT = { width: 320, height: 400 };
