import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators/property.js";
import { state } from "lit/decorators/state.js";
import type { Kind, Result } from "../engine/types.ts";
import { bakedPrediction } from "./baked.ts";
import { languageOf, MESSAGES, type Messages } from "./messages/index.ts";
import { CardMotion } from "./motion.ts";
import { masthead } from "./page/masthead.ts";
import { Playground } from "./page/playground.ts";
import { work } from "./panels/work.ts";
import { Player } from "./player.ts";
import { type RunResult, Session } from "./session.ts";
import { ownHost, type Snippet } from "./snippet.ts";
import { styles } from "./styles/index.ts";
import type { Workbench } from "./workbench.ts";

/** A snippet, the model's run of it step by step, and the browser's own run beside that. */
export class TwinLoop extends LitElement {
  static override styles = styles;

  @property() host: string = ownHost();
  @property() kind: Kind = "js";
  /** "page" fills the window, and is the only layout that uses storage and the address. */
  @property() layout: "page" | undefined;
  /** Where frame.html is served, for a page whose policy forbids the scripts of a srcdoc frame. */
  @property({ attribute: "frame-url" }) frameUrl: string | undefined;
  @state() private rival: number | undefined;

  #code: string | undefined;
  #page: Playground | undefined;
  readonly #player = new Player(this);
  readonly #session = new Session(this, this.#player);

  constructor() {
    super();
    this.addController(new CardMotion(this, () => this.#player.at));
  }

  /** Until it is set, this is the text of the `<pre><code>` child. */
  get code(): string {
    return this.#code ?? this.querySelector("pre code")?.textContent ?? "";
  }

  @property()
  set code(code: string) {
    this.#code = code;
  }

  get snippet(): Snippet {
    return { code: this.code, host: this.host ?? ownHost(), kind: this.kind ?? "js" };
  }

  /** Runs the model alone. The result is that of `twinloop run --json`. */
  predict(): Promise<Result> {
    return this.#session.predict(this.snippet);
  }

  /** Runs the model and the browser's own loop, and compares them. */
  run(): Promise<RunResult> {
    return this.#session.run(this.snippet, () => {
      if (!this.isConnected)
        throw new Error("<twin-loop> must be in the document to run the browser's lane.");
      this.performUpdate();
      const container = this.renderRoot.querySelector(".native") as HTMLElement;
      for (const part of [container.closest(".results"), container])
        part?.scrollIntoView({ block: "nearest", behavior: "instant" });
      return { container, frameUrl: this.frameUrl };
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.layout !== "page" || this.#page) return;
    const open = (snippet: Snippet, step: number): void => {
      Object.assign(this, snippet);
      this.#follow(0);
      this.#session.openAt(step);
    };
    this.#page = new Playground(this, { open, press: this.#press });
  }

  /** Keeps the session on the present snippet. An element that nobody has used loads no engine. */
  #follow(delay?: number): void {
    const { snippet } = this;
    const session = this.#session;
    const used = this.layout === "page" || session.model !== undefined || session.predicting;
    const first = !session.model;
    if (!session.select(snippet)) return;
    this.rival = undefined;
    if (used) session.rerun(first ? 0 : delay);
    // A stored trace that cannot be read is no loss: the engine makes another.
    if (first) this.#showBaked(snippet).catch(() => {});
  }

  async #showBaked(snippet: Snippet): Promise<void> {
    const baked = bakedPrediction(this, snippet);
    if (baked) await this.#session.show(snippet, baked);
  }

  protected override willUpdate(): void {
    this.#follow();
  }

  protected override updated(): void {
    const state = this.#session.report?.state;
    if (state?.phase === "waiting") this.setAttribute("awaiting-click", state.selector);
    else this.removeAttribute("awaiting-click");
  }

  get #messages(): Messages {
    return MESSAGES[
      this.#page?.language ??
        languageOf([this.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages])
    ];
  }

  readonly #edit = (change: Partial<Snippet>): void => {
    Object.assign(this, change);
    this.#session.select(this.snippet);
    this.#session.rerun(change.code === undefined ? 0 : undefined);
    this.rival = undefined;
    this.#page?.edited();
  };

  /** The session shows a failure, so nothing more is done with it here. */
  readonly #run = (): void => void this.run().catch(() => {});

  readonly #press = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    const command = event.ctrlKey || event.metaKey;
    if (command && event.key === "Enter") this.#run();
    else if (command || event.altKey || target.closest(".cm-editor, select, input")) return;
    else if (event.key === " " && target.closest("button")) return;
    else if (!this.#player.press(event)) return;
    event.preventDefault();
  };

  protected override render(): TemplateResult {
    const t = this.#messages;
    const player = this.#player;
    const { history, at, go } = player;
    const ran =
      history &&
      history.steps.length > 0 &&
      !(this.#session.model?.result.stopped && history.statements.length === 0);
    const scene = ran ? { t, history, at, go } : undefined;
    const bench: Workbench = {
      t,
      snippet: this.snippet,
      session: this.#session,
      player,
      scene,
      edit: this.#edit,
      run: this.#run,
    };
    const choose = (line: number | undefined): void => {
      this.rival = line;
    };
    const stale = this.#session.model && !this.#session.fresh;
    return html`
      <div class="app ${this.#page ? "page" : ""}" lang=${t.tag} @keydown=${this.#press}>
        ${this.#page ? masthead(bench, this.#page) : nothing}
        <div class="work ${stale ? "stale" : ""}" role=${this.#page ? "main" : nothing}>${work(bench, { line: this.rival, choose }, this.#page !== undefined)}</div>
      </div>
      <div hidden><slot @slotchange=${() => this.requestUpdate()}></slot></div>`;
  }
}
