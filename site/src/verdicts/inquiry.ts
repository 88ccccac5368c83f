import type { ReactiveController, ReactiveElement } from "lit";
import { type Checked, check, type Judgement, type Orders, orders, predict } from "../engine/index.ts";
import type { Snippet as Subject } from "../engine/types.ts";
import { type Model, modelOf, sameRun } from "../view/model.ts";
import type { Player } from "../view/player.ts";
import type { Session } from "../view/session.ts";
import { isNode } from "../view/snippet.ts";
import { bakedPrediction } from "../widget/baked.ts";
import { firstDifference } from "./difference.ts";
import { Question } from "./question.ts";
import type { Tools } from "./tools/index.ts";

/** What the inquiry needs of the element. */
export type Inquirer = ReactiveElement & {
  compare: string | undefined;
  readonly trace: string | undefined;
  readonly frameUrl: string | undefined;
};

/** An output to set against the model's. It has no judgement while the browser still runs. */
export interface Evidence extends Omit<Checked, "judgement"> {
  source: "native" | "pasted";
  judgement: Judgement | null;
}

export type ToolName = "orders" | "paste" | "tally" | "report";

/** For searches that nobody asked for. They share the engine with the next keystroke's trace. */
const BUDGET = { runs: 600, work: 600_000, orders: 5040 };
/** For a run that uses up that budget by itself. Running it again would double the engine's memory. */
const TOO_LONG: Orders = {
  orders: [],
  complete: false,
  certainty: "unknown",
  summary: { code: "long", message: "" },
  slack: 0,
  stalled: null,
  stopped: null,
};
/** After the model has run, which itself waits for a pause in typing. */
const PAUSE_MS = 300;

/** What the engine needs to run a model again. */
export function subjectOf({ snippet, clicks }: Model): Subject {
  return { ...snippet, clicks };
}

/** All that is asked about the predicted run: how certain it is, and how other outputs stand to it. */
export class Inquiry implements ReactiveController {
  readonly orders: Question<Orders>;
  /** The second host's run. */
  readonly beside: Question<Model>;
  /** Whether the second host can give the first one's output. */
  readonly contrast: Question<Checked>;
  tool: ToolName | undefined;
  tools: Tools | "failed" | undefined;
  /** The run that the answers are about. There is none while an edit has outdated the session's. */
  model: Model | undefined;

  readonly element: Inquirer;
  readonly #session: Session;
  readonly #player: Player;
  #compared: string | undefined;
  #staged = false;
  #aligned: { judgement: Judgement; model: Model } | undefined;

  constructor(element: Inquirer, session: Session, player: Player) {
    this.element = element;
    this.#session = session;
    this.#player = player;
    this.orders = new Question(element);
    this.beside = new Question(element);
    this.contrast = new Question(element);
    session.onCall = () => this.giveWay();
    element.addController(this);
  }

  get #loaded(): Tools | undefined {
    return typeof this.tools === "object" ? this.tools : undefined;
  }

  /** The second host, unless it is the first. */
  get compare(): string | undefined {
    const { compare } = this.element;
    return compare && compare !== this.#session.model?.snippet.host ? compare : undefined;
  }

  /** What the open tool shows, or else the browser's own run. */
  get evidence(): Evidence | undefined {
    const { report } = this.#session;
    const own = this.tool && this.#loaded?.evidence(this.tool);
    if (own || !report) return own;
    return {
      source: "native",
      lines: report.nativeLines,
      errors: report.nativeErrors,
      judgement: report.judgement,
    };
  }

  /** Frees the engine for a call that somebody waits for. The searches start again later. */
  giveWay(): void {
    this.orders.cancel();
    this.contrast.cancel();
  }

  /** Opens a tool, or closes the open one. */
  async open(tool: ToolName | undefined): Promise<void> {
    const { evidence, model } = this;
    this.#loaded?.interrupt();
    // A series has no real clicks, so the model that it is judged by must have none.
    if (tool === "tally" && model?.clicks.length) {
      this.#session.discardRun();
      await this.#session.predict(model.snippet).catch(() => {});
      await this.element.updateComplete;
    }
    this.tool = tool;
    this.element.requestUpdate();
    if (!tool) return;
    const module = await import("./tools/index.ts").catch(() => undefined);
    this.tools = this.#loaded ?? (module ? new module.Tools(this, this.#session) : "failed");
    if (this.tool === tool) await this.#loaded?.opened(tool, evidence);
    this.element.requestUpdate();
  }

  hostDisconnected(): void {
    this.giveWay();
    this.#loaded?.interrupt();
  }

  hostUpdate(): void {
    const session = this.#session;
    const model = session.fresh ? session.model : undefined;
    if (!sameRun(model, this.model) || this.compare !== this.#compared) this.#forget(model);
    this.model = model;
    if (session.running && !this.#staged) void this.open(undefined);
    this.#staged = session.running;
    if (!model || !this.element.isConnected) return;
    if (this.compare && this.beside.unasked) this.#runBeside(model, this.compare);
    this.#align(model);
    // A search would also take the processor from the browser's run, and make its timers late.
    const busy = session.predicting || session.running || this.#loaded?.busy;
    if (session.engaged && session.failure === undefined && !busy && !model.result.stopped)
      this.#search(model);
  }

  #forget(model: Model | undefined): void {
    const session = this.#session;
    if (!sameRun(model, this.model)) {
      this.orders.clear();
      this.#loaded?.forget();
      if (this.tool !== "paste") this.tool = undefined;
    }
    if (model && session.detour && session.detour === this.beside.answer) session.enter(model, 0);
    this.#compared = this.compare;
    this.beside.clear();
    this.contrast.clear();
  }

  #runBeside(model: Model, host: string): void {
    const snippet = { ...model.snippet, host };
    const clicks = isNode(host) ? [] : model.clicks;
    this.giveWay();
    this.beside.ask(async (signal) => {
      const baked = clicks.length === 0 ? await bakedPrediction(this.element.trace, snippet) : undefined;
      return modelOf(
        { snippet, clicks, schedule: [] },
        baked ?? (await predict({ ...snippet, clicks }, { signal })),
      );
    });
  }

  #search(model: Model): void {
    const other = this.beside.answer;
    if (this.beside.pending) return;
    if (other && this.contrast.unasked && firstDifference(model.result, other.result)?.in === "lines") {
      const output = model.result.lines.join("\n");
      this.contrast.ask(
        (signal) => check({ ...subjectOf(other), budget: BUDGET }, { output }, { signal }),
        PAUSE_MS,
      );
    }
    if (!this.orders.unasked) return;
    if (model.history.steps.length > BUDGET.work) this.orders.answer = TOO_LONG;
    else this.orders.ask((signal) => orders({ ...subjectOf(model), budget: BUDGET }, { signal }), PAUSE_MS);
  }

  /** A divergence is from the closest schedule, and a race from the predicted one: that run goes on show. */
  #align(model: Model): void {
    const judgement = this.evidence?.judgement;
    if (!judgement || (this.#aligned?.judgement === judgement && this.#aligned.model === model)) return;
    // After a click, the judgement may be here before the model that it is about.
    if (String(this.#session.report?.clicks ?? model.clicks) !== String(model.clicks)) return;
    this.#aligned = { judgement, model };
    const schedule = scheduleToCompare(judgement);
    if (String(schedule) !== String(this.#session.shown?.schedule))
      void this.#session.follow(schedule, this.#player.at);
  }
}

/** The schedule of the run that a judgement's difference is from. */
export function scheduleToCompare({ verdict, difference, schedule }: Judgement): number[] {
  return verdict === "race" || !difference ? [] : schedule;
}
