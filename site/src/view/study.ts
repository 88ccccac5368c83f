import { html, nothing, type ReactiveController, type ReactiveElement } from "lit";
import type { Quiz } from "../predict/quiz.ts";
import { loadRules } from "../rules/index.ts";
import { unloaded } from "./controls.ts";
import type { Playground } from "./page/playground.ts";
import type { Session } from "./session.ts";
import type { Workbench } from "./workbench.ts";

type Host = ReactiveElement & { mode: "predict" | undefined };

/**
 * The questions put to the reader: predict mode, and a lesson's claim. While one is open,
 * all that would give its answer away is left out. Their code loads when it is first needed.
 */
export class Study implements ReactiveController {
  readonly #host: Host;
  readonly #session: Session;
  readonly #page: Playground | undefined;
  #panel: typeof import("../predict/panel.ts").panel | "loading" | "failed" | undefined;
  #quiz: Quiz | undefined;
  #lesson: unknown;

  constructor(host: Host, session: Session, page: Playground | undefined) {
    this.#host = host;
    this.#session = session;
    this.#page = page;
    host.addController(this);
  }

  get predicting(): boolean {
    return this.#host.mode === "predict";
  }

  get concealing(): boolean {
    return (this.predicting && !this.#quiz?.revealed) || Boolean(this.#page?.course?.concealing);
  }

  hostUpdate(): void {
    // Predict mode lasts from one lesson to the next, with a fresh question for each.
    const lesson = this.#page?.course?.lesson;
    if (lesson !== this.#lesson || !this.predicting) this.#quiz?.reset();
    // A claim is a question of its own.
    if (lesson !== this.#lesson && lesson?.believed) this.#host.mode = undefined;
    this.#lesson = lesson;
    if (this.#session.staged) this.reveal();
  }

  readonly toggle = (): void => {
    if (this.#session.staged) this.#session.stop();
    this.#page?.course?.reveal();
    this.#host.mode = this.predicting ? undefined : "predict";
  };

  /** Shows the answer, as a run must. */
  reveal(): void {
    this.#page?.course?.reveal();
    if (this.#quiz?.judgement) this.#quiz.revealed = true;
    else if (this.predicting) this.#host.mode = undefined;
  }

  /** An edit brings a new question, unless the reader is done with the last one. */
  edited(): void {
    this.#page?.course?.reveal();
    if (this.#quiz?.revealed) this.#host.mode = undefined;
  }

  /** The open question, if there is one. */
  render(bench: Workbench): unknown {
    const { t } = bench;
    if (bench.scene) loadRules(this.#host, "links");
    if (t.language === "zh") loadRules(this.#host, "chinese");
    const course = this.#page?.course;
    if (course?.lesson?.believed && !this.predicting) return course.question(bench);
    if (!this.predicting) return nothing;
    if (!this.#panel) void this.#load();
    if (this.#quiz && typeof this.#panel === "function") return this.#panel(bench, this.#quiz);
    if (this.#panel !== "failed") return nothing;
    return html`<div class="panel start" role="alert">${unloaded(t, "study.failed")}</div>`;
  }

  async #load(): Promise<void> {
    this.#panel = "loading";
    loadRules(this.#host, "links");
    const module = await import("../predict/panel.ts").catch(() => undefined);
    this.#panel = module?.panel ?? "failed";
    this.#quiz = module?.createQuiz(this.#host);
    this.#host.requestUpdate();
  }
}
