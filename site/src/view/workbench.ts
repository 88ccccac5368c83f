import type { Inquiry } from "../verdicts/inquiry.ts";
import type { Messages } from "./messages/index.ts";
import type { Player } from "./player.ts";
import type { Scene } from "./scene.ts";
import type { Session } from "./session.ts";
import type { Snippet } from "./snippet.ts";
import type { Study } from "./study.ts";

/** The element, as its panels see it. */
export interface Workbench {
  t: Messages;
  snippet: Snippet;
  session: Session;
  player: Player;
  study: Study;
  inquiry: Inquiry;
  /** Absent while there is no step to show. */
  scene: Scene | undefined;
  /** Whether the code stays as the author wrote it. */
  readonly: boolean;
  /** Makes a change that the user asked for. */
  edit(change: Partial<Snippet>): void;
  run(): void;
}
