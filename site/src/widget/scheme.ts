import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";

/**
 * Whether the page is dark where the widget stands. Sites switch by a class, an attribute or a media
 * query, but all of them then set light text. A transition on a probe reports each change of it.
 */
export class Scheme implements ReactiveController {
  dark = false;

  readonly #host: ReactiveElement;
  #known = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#known = false;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.#known) this.#read();
  }

  get probe(): TemplateResult {
    return html`<i class="probe" @transitionend=${this.#read}></i>`;
  }

  readonly #read = (): void => {
    const probe = this.#host.renderRoot.querySelector(".probe");
    const lightness = probe && /^oklab\(([\d.]+)/.exec(getComputedStyle(probe).color)?.[1];
    if (!lightness) return;
    this.#known = true;
    this.dark = Number(lightness) > 0.6;
    this.#host.requestUpdate();
  };
}
