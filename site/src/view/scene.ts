import type { History } from "../trace/history.ts";
import type { Messages } from "./messages/index.ts";

/** A trace, the step of it that is shown, and what a panel needs to show it. */
export interface Scene {
  history: History;
  at: number;
  t: Messages;
  /** Shows another step. */
  go(step: number): void;
}
