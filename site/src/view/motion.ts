import type { ReactiveController, ReactiveElement } from "lit";

const DURATION = 260;

/** Slides each card from where it was before an update to where it is now, even into another panel. */
export class CardMotion implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #step: () => number;
  #shown = 0;
  #before = new Map<string, DOMRect>();

  constructor(host: ReactiveElement, step: () => number) {
    this.#host = host;
    this.#step = step;
  }

  #cards(): [string, HTMLElement][] {
    return Array.from(this.#host.renderRoot.querySelectorAll<HTMLElement>("[data-card]"), (card) => [
      card.dataset.card ?? "",
      card,
    ]);
  }

  hostUpdate(): void {
    const moved = this.#step() !== this.#shown;
    this.#shown = this.#step();
    const cards = moved ? this.#cards() : [];
    this.#before = new Map(cards.map(([id, card]) => [id, card.getBoundingClientRect()]));
    for (const [, card] of cards) for (const animation of card.getAnimations()) animation.cancel();
  }

  hostUpdated(): void {
    if (this.#before.size === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const moves = this.#cards().map(([id, card]) => ({
      card,
      from: this.#before.get(id),
      to: card.getBoundingClientRect(),
    }));
    for (const { card, from, to } of moves) {
      if (!from || (from.x === to.x && from.y === to.y)) continue;
      card.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] },
        { duration: DURATION, easing: "ease-out" },
      );
    }
  }
}
