import type { ReactiveController, ReactiveElement } from "lit";
import { copyOf } from "../view/model.ts";
import type { Player } from "../view/player.ts";
import type { Session } from "../view/session.ts";
import type { TwinLoopEvents } from "./api.ts";

type Name = keyof TwinLoopEvents;

/** Tells an author's script what has changed, once that is on show. */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement & { open: boolean };
  readonly #session: Session;
  readonly #player: Player;
  readonly #last = new Map<Name, unknown>([["twinloop-toggle", false]]);

  constructor(host: ReactiveElement & { open: boolean }, session: Session, player: Player) {
    this.#host = host;
    this.#session = session;
    this.#player = player;
    host.addController(this);
  }

  emit<N extends Name>(name: N, detail: TwinLoopEvents[N]): void {
    this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }

  #changed(name: Name, state: unknown): boolean {
    const changed = this.#last.get(name) !== state;
    this.#last.set(name, state);
    return changed;
  }

  hostUpdated(): void {
    const open = Boolean(this.#host.open);
    const { model, report } = this.#session;
    const { at, length } = this.#player;
    const judgement = report?.judgement;
    if (this.#changed("twinloop-toggle", open)) this.emit("twinloop-toggle", { open });
    if (this.#changed("twinloop-result", model) && model) this.emit("twinloop-result", copyOf(model.result));
    if (this.#changed("twinloop-step", `${at} ${length}`) && length > 0)
      this.emit("twinloop-step", { step: at + 1, steps: length });
    if (this.#changed("twinloop-verdict", JSON.stringify(judgement)) && judgement)
      this.emit("twinloop-verdict", structuredClone(judgement));
  }
}
