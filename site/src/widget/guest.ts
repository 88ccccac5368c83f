import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { button, notice } from "../view/controls.ts";
import type { Key } from "../view/messages/index.ts";
import { decodeLink } from "../view/page/link.ts";
import type { Workbench } from "../view/workbench.ts";
import type { TwinLoopElement } from "./api.ts";
import { ownFrame } from "./policy.ts";

type Host = ReactiveElement & TwinLoopElement & { layout: string | undefined };

/** The parts that an author can style, by the selectors of the panels that the playground shares. */
const PARTS = {
  source: ".source",
  code: ".code",
  controls: ".transport",
  narration: ".narration",
  loop: ".loop",
  output: ".outputs",
  timeline: ".tape",
  heap: ".heap",
  causes: ".causes",
  frame: ".stage",
};

/** The attributes that the address of embed.html may set, beside the snippet. */
const FRAME_ATTRIBUTES = ["lang", "theme", "panels", "readonly", "mode"];

/** All that only an open widget does, and the playground does not. */
export class Guest implements ReactiveController {
  readonly #host: Host;
  #listeners: AbortController | undefined;
  #frameRefused = false;
  #linkFault: Key | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    document.addEventListener("securitypolicyviolation", this.#violated, { signal });
    if (this.#host.layout !== "frame") return;
    addEventListener("hashchange", this.#followLink, { signal });
    void this.#followLink();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
  }

  hostUpdated(): void {
    const { renderRoot } = this.#host;
    for (const [name, selector] of Object.entries(PARTS))
      for (const element of renderRoot.querySelectorAll(selector)) element.part.add(name);
  }

  get #frame(): URL {
    return new URL(this.#host.frameUrl || ownFrame, document.baseURI);
  }

  readonly #violated = (event: SecurityPolicyViolationEvent): void => {
    this.#frameRefused ||=
      event.disposition === "enforce" &&
      event.effectiveDirective === "frame-src" &&
      this.#frame.href.startsWith(event.blockedURI);
  };

  readonly #followLink = async (): Promise<void> => {
    const host = this.#host;
    const fields = new URLSearchParams(location.hash.slice(1));
    const link = (await decodeLink(location.hash)) ?? "damaged";
    this.#linkFault = typeof link === "string" ? `page.link.${link}` : undefined;
    if (typeof link === "object") {
      const { step, schedule, ...shown } = link;
      // A widget starts on the predicted run, which a step of another schedule is not in.
      Object.assign(host, shown, { step: schedule ? 1 : step + 1 });
    }
    for (const name of FRAME_ATTRIBUTES) {
      const value = fields.get(name);
      if (value === null) host.removeAttribute(name);
      else host.setAttribute(name, value);
    }
    host.requestUpdate();
  };

  /** What stands under the panels. `reset` is given once the reader has changed the snippet. */
  footer(bench: Workbench, reset: (() => void) | undefined): TemplateResult {
    const { t } = bench;
    const host = this.#host;
    const fold = async (): Promise<void> => {
      host.open = false;
      await host.updateComplete;
      host.renderRoot.querySelector<HTMLElement>(".opener")?.focus();
    };
    return html`
      <div role="alert">${this.#linkFault ? notice("caution", t(this.#linkFault)) : this.#blocked(bench)}</div>
      <div class="footer" part="footer">
        <small>Twinloop</small>
        ${reset ? button(t("widget.reset"), reset) : nothing}
        ${host.querySelector("pre") ? button(t("widget.close"), fold) : nothing}
      </div>`;
  }

  #blocked({ t, session }: Workbench): unknown {
    const state = session.report?.state;
    if (state?.phase !== "cut" || state.cause !== "blocked") return nothing;
    const text = this.#frameRefused
      ? t.rich("widget.needs", html`<code>frame-src ${this.#frame.origin}</code>`)
      : t.rich("widget.noFrame", html`<code>script-src 'unsafe-inline'</code>`, this.#frame.href);
    return notice("caution", text, nothing, "blocked");
  }
}
