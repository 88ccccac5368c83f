import type { Snippet } from "../engine/index.ts";
import type { LaneOptions, Lanes } from "./types.ts";

export type * from "./types.ts";

/** Runs a snippet in the model and on the browser's own loop, and compares the two. */
export declare function runLanes(snippet: Snippet, options: LaneOptions): Lanes;
