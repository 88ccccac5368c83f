import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators/property.js";
import { state } from "lit/decorators/state.js";
import type { Kind, Result } from "../engine/types.ts";
import type { Inquiry } from "../verdicts/inquiry.ts";
import type { RunResult, TwinLoopElement } from "../widget/api.ts";
import { codeBlocks, codeIn } from "../widget/blocks.ts";
import { Announcer } from "../widget/events.ts";
import { foldedStyles, opener } from "../widget/folded.ts";
import type { Guest } from "../widget/guest.ts";
import { type App, app, loadApp } from "../widget/loader.ts";
import { Scheme } from "../widget/scheme.ts";
import { type Language, languageOf } from "./messages/language.ts";
import type { Playground } from "./page/playground.ts";
import { Player } from "./player.ts";
import { Session } from "./session.ts";
import { ownHost, type Snippet, sameSnippet } from "./snippet.ts";
import type { Study } from "./study.ts";
import type { Workbench } from "./workbench.ts";

/**
 * A snippet, the model's run of it step by step, and the browser's own run beside that.
 *
 * Every post pays for what this file imports. Reach all that draws through `App`.
 */
export class TwinLoop extends LitElement implements TwinLoopElement {
  static override styles = foldedStyles;

  // widget/api.ts says what these mean.
  @property() host: string = ownHost();
  @property() kind: Kind = "js";
  @property() compare: string | undefined;
  @property() theme: "light" | "dark" | undefined;
  @property() panels: string | undefined;
  @property({ type: Number }) step: number | undefined;
  @property({ type: Boolean }) readonly = false;
  @property({ reflect: true }) mode: "predict" | undefined;
  @property({ type: Boolean, reflect: true }) open = false;
  @property() trace: string | undefined;
  @property({ attribute: "frame-url" }) frameUrl: string | undefined;
  /** "page" is the playground, the only layout that uses storage. "frame" is embed.html. */
  @property({ reflect: true }) layout: "page" | "frame" | undefined;
  @state() private rival: number | undefined;
  @state() private loading: "busy" | "failed" | undefined;

  #code: string | undefined;
  /** The author's snippet, once the reader has changed it. */
  #original: { block: string | undefined; restore(): void } | undefined;
  /** Whether the reader has asked for steps, which is what may load the engine. */
  #wanted = false;
  /** Whether the reader has pressed a button that then goes, taking the focus with it. */
  #refocus = false;
  /** Present while the stepper shows. */
  #app: App | undefined;
  #page: Playground | undefined;
  #guest: Guest | undefined;
  #study: Study | undefined;
  #inquiry: Inquiry | undefined;
  readonly #player = new Player(this);
  readonly #session = new Session(this, this.#player);
  readonly #scheme = new Scheme(this);
  readonly #announcer = new Announcer(this, this.#session, this.#player);

  constructor() {
    super();
    const changes = { childList: true, characterData: true, subtree: true, attributeFilter: ["lang"] };
    new MutationObserver(() => this.requestUpdate()).observe(this, changes);
  }

  get code(): string {
    return this.#code ?? codeIn(this) ?? "";
  }

  @property()
  set code(code: string | undefined) {
    this.#code = code;
  }

  get snippet(): Snippet {
    return { code: this.code, host: this.host || ownHost(), kind: this.kind || "js" };
  }

  predict(): Promise<Result> {
    return this.#session.predict(this.snippet);
  }

  run(): Promise<RunResult> {
    if (!this.layout) this.open = true;
    return this.#session.run(this.snippet, async () => {
      const { frameUrlFor, MESSAGES } = await loadApp();
      const frameUrl = await frameUrlFor(this.frameUrl);
      if (!this.isConnected)
        throw new Error("<twin-loop> must be in the document to run the browser's lane.");
      this.requestUpdate();
      this.performUpdate();
      const container = this.renderRoot.querySelector(".native") as HTMLElement;
      // A browser slows a frame that is out of sight, but a reader who is elsewhere is left there.
      const { top, bottom } = this.getBoundingClientRect();
      if (bottom > 0 && top < innerHeight) {
        for (const part of [container.closest(".results"), container])
          part?.scrollIntoView({ block: "nearest", behavior: "instant" });
      }
      return { container, frameUrl, title: MESSAGES[this.#language]("frame.name") };
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.layout) this.#unfold();
  }

  /** Whether there is code to step through. Other content, such as a fence that was not rendered, stays as it is. */
  get #usable(): boolean {
    return this.#code !== undefined || this.querySelector("pre") !== null || !this.textContent?.trim();
  }

  /** An element without a code block has nothing to fold into. */
  get #unfolded(): boolean {
    const bare = document.readyState !== "loading" && !this.querySelector("pre");
    return this.#usable && Boolean(this.open || this.layout || bare);
  }

  /** Puts the stepper in place of the block, or loads it. It returns whether that is a change. */
  #unfold(): boolean {
    if (this.#app) return false;
    if (!app) {
      if (!this.loading) this.#load();
      return false;
    }
    this.#app = app;
    this.loading = undefined;
    this.#adopt(app.sheets, []);
    if (this.#page || this.#guest) return true;
    this.#inquiry = new app.Inquiry(this, this.#session, this.#player);
    this.addController(new app.CardMotion(this, () => this.#player.at));
    const open = (snippet: Snippet, step: number, schedule?: number[]): void => {
      Object.assign(this, snippet);
      this.#follow(true);
      this.#session.openAt(step, schedule);
    };
    if (this.layout === "page") this.#page = new app.Playground(this, { open, press: this.#press });
    else this.#guest = new app.Guest(this);
    return true;
  }

  #load(): void {
    this.loading = "busy";
    loadApp().then(
      () => (this.loading = undefined),
      () => (this.loading = "failed"),
    );
  }

  #fold(): void {
    if (!this.#app) return;
    this.#adopt([], this.#app.sheets);
    this.#app = undefined;
    this.#session.stop();
    this.#player.pause();
  }

  #adopt(added: CSSStyleSheet[], removed: CSSStyleSheet[]): void {
    const root = this.renderRoot as ShadowRoot;
    root.adoptedStyleSheets = [...added, ...root.adoptedStyleSheets.filter((own) => !removed.includes(own))];
  }

  /** Keeps the session on the present snippet. An element that nobody has used loads no engine. */
  #follow(now: boolean, again = false): void {
    const { snippet } = this;
    const session = this.#session;
    const first = !session.model;
    this.#wanted ||= session.predicting;
    if (session.select(snippet)) this.rival = undefined;
    else if (!again) return;
    if (this.step && !session.fresh) session.openAt(this.step - 1);
    if (this.layout === "page") session.rerun(first || now ? 0 : undefined);
    if (first || this.layout !== "page") void this.#showStored(snippet);
  }

  /** Shows the baked run, or else asks the engine. */
  async #showStored(snippet: Snippet): Promise<void> {
    const session = this.#session;
    const authored = this.#guest && !this.#original && !session.model;
    const baked = await this.#app?.bakedPrediction(this.trace, snippet, authored ? this : undefined);
    if (!this.#app || session.fresh || !sameSnippet(snippet, this.snippet)) return;
    if (baked) await session.show(snippet, baked);
    else if ((this.#wanted || session.model) && !session.predicting && !session.running) session.rerun(0);
  }

  /** A turn later, so that a call of the engine leaves first, and the worker runs while this draws. */
  protected override async scheduleUpdate(): Promise<void> {
    await undefined;
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A single-page app may give the element another post's block.
    if (this.#original && this.#original.block !== codeIn(this)) this.#code = this.#original = undefined;
    if (!this.#unfolded) this.#fold();
    const opened = this.#unfolded && this.#unfold();
    this.#follow(false, opened || (changed.has("trace") && this.hasUpdated));
    if (changed.has("step") && this.step) this.#session.openAt(this.step - 1);
  }

  protected override updated(): void {
    const state = this.#session.report?.state;
    if (state?.phase === "waiting") this.setAttribute("awaiting-click", state.selector);
    else this.removeAttribute("awaiting-click");
    if (!this.#refocus || !this.#app) return;
    this.#refocus = false;
    // Not if the reader has gone elsewhere meanwhile.
    const focused = (this.getRootNode() as Document | ShadowRoot).activeElement;
    if (!focused || focused === document.body || this.matches(":hover"))
      this.renderRoot.querySelector<HTMLElement>(".app")?.focus({ preventScroll: true });
  }

  get #language(): Language {
    const own = this.closest("[lang]")?.getAttribute("lang") ?? "";
    return this.#page?.language ?? languageOf([own, ...navigator.languages]);
  }

  readonly #edit = (change: Partial<Snippet>): void => {
    const before = { code: this.#code, host: this.host, kind: this.kind };
    this.#original ??= this.#guest && { block: codeIn(this), restore: () => Object.assign(this, before) };
    Object.assign(this, change);
    this.#session.select(this.snippet);
    this.#session.rerun(change.code === undefined ? 0 : undefined);
    this.rival = undefined;
    this.#page?.edited();
    this.#study?.edited();
    this.#announcer.emit("twinloop-edit", this.snippet);
  };

  readonly #reset = (): void => {
    this.#original?.restore();
    this.#original = undefined;
    this.#refocus = true;
    this.requestUpdate();
    this.#announcer.emit("twinloop-edit", this.snippet);
  };

  readonly #openForReader = (): void => {
    this.#wanted = this.#refocus = this.open = true;
    this.#load();
  };

  /** The session shows a failure, so nothing more is done with it here. */
  readonly #run = (): void => {
    this.#study?.reveal();
    this.run().catch(() => {});
  };

  readonly #press = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Element;
    // A post's shortcuts cannot tell that the reader is typing inside a shadow root.
    if (this.#guest && target.closest(".cm-editor")) event.stopPropagation();
    const command = event.ctrlKey || event.metaKey;
    if (command && event.key === "Enter") this.#run();
    else if (command || event.altKey || target.closest(".cm-editor, select, input")) return;
    else if (event.key === " " && target.closest("button")) return;
    else if (!this.#player.press(event)) return;
    event.preventDefault();
  };

  protected override render(): TemplateResult {
    const scheme = this.theme || (this.#page ? "" : this.#scheme.dark ? "dark" : "light");
    const folded = (): TemplateResult =>
      opener({
        language: this.#language,
        label: this.loading === "failed" ? "failed" : this.mode === "predict" ? "predict" : "step",
        scheme,
        busy: this.loading === "busy",
        prepare: () => void loadApp().catch(() => {}),
        press: this.#openForReader,
      });
    return html`${this.#scheme.probe}<div class=${codeBlocks(this).length > 1 ? "claims" : nothing} ?hidden=${this.#app !== undefined}><slot></slot></div>${this.#app ? this.#stepper(this.#app, scheme) : this.#usable ? folded() : nothing}`;
  }

  #stepper({ MESSAGES, masthead, Study, work }: App, scheme: string): TemplateResult {
    const t = MESSAGES[this.#language];
    const player = this.#player;
    const { history, at, go } = player;
    const ran =
      history &&
      history.steps.length > 0 &&
      !(this.#session.model?.result.stopped && history.statements.length === 0);
    this.#study ??= new Study(this, this.#session, this.#page);
    const study = this.#study;
    const scene = ran && !study.concealing ? { t, history, at, go } : undefined;
    const bench: Workbench = {
      t,
      snippet: this.snippet,
      session: this.#session,
      player,
      study,
      inquiry: this.#inquiry as Inquiry,
      scene,
      readonly: this.readonly,
      edit: this.#edit,
      run: this.#run,
    };
    const choose = (line: number | undefined): void => {
      this.rival = line;
    };
    const stale = this.#session.model && !this.#session.fresh;
    const page = this.#page;
    const panels = html`<div class="work ${stale ? "stale" : ""}" role=${page ? "main" : nothing}>${work(bench, { line: this.rival, choose }, page !== undefined)}</div>`;
    if (page)
      return html`<div class="app page ${scheme}" lang=${t.tag} @keydown=${this.#press}>${masthead(bench, page)}${panels}</div>`;
    return html`
      <div class="app guest ${scheme}" part="widget" role="group" aria-label=${t("widget.title")} tabindex="-1" lang=${t.tag} data-panels=${this.panels ?? "loop output"} @keydown=${this.#press}>
        ${panels}${this.#guest?.footer(bench, this.#original && this.#reset)}
      </div>`;
  }
}
