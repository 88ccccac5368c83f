import type { ReactiveController, ReactiveControllerHost } from "lit";
import { predict } from "../engine/index.ts";
import type { Judgement, Prediction, Result } from "../engine/types.ts";
import type { LaneOptions, Lanes, Report } from "../lanes/types.ts";
import type { History } from "../trace/history.ts";
import type { RunResult } from "../widget/api.ts";
import { copyOf, type Model, modelOf, sameRun } from "./model.ts";
import type { Player } from "./player.ts";
import { isNode, type Snippet, sameSnippet } from "./snippet.ts";

/** Shows the place for the native frame, and returns it. */
type Stage = () => Promise<Pick<LaneOptions, "container" | "frameUrl" | "title">>;

const NO_NODE: Judgement = {
  verdict: "inconclusive",
  difference: null,
  cause: { code: "no-node", message: "A browser cannot run Node.js, so the model stands alone." },
  notes: [],
  race: null,
  rule: null,
  schedule: [],
};

/** Long enough that a word being typed is not yet a syntax error. */
const TYPING_PAUSE_MS = 200;
/** A run of this many steps is cheap enough to repeat at each keystroke. */
const QUICK_STEPS = 5000;

/** Runs the element's snippet, and holds the outcomes that belong to it. An outcome that comes too late is dropped. */
export class Session implements ReactiveController {
  /** It outlives an edit until the next run replaces it, so that the screen does not flash. */
  model: Model | undefined;
  /** The run in the stepper, while it is that of another schedule or host. */
  detour: Model | undefined;
  report: Report | undefined;
  /** The share of the engine that has arrived, while it loads. */
  progress: number | undefined;
  failure: unknown;
  /** Whether the native lane has a frame, or is about to. */
  staged = false;
  /** Whether the engine has been called for. Until then, nothing else may load it. */
  engaged = false;
  /** Called before each call of the engine, so that what matters less gives way. */
  onCall: (() => void) | undefined;

  readonly #host: ReactiveControllerHost;
  readonly #player: Player;
  #snippet: Snippet | undefined;
  #prediction: Prediction | undefined;
  #openAt: { step: number; schedule: number[] } | undefined;
  #timer: number | undefined;
  #rerun: AbortController | undefined;
  #following: AbortController | undefined;
  readonly #predictions = new Set<AbortController>();
  #run: { lanes?: Lanes } | undefined;

  constructor(host: ReactiveControllerHost, player: Player) {
    this.#host = host;
    this.#player = player;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#closeLanes();
  }

  /** Whether the model on show is of the present snippet. */
  get fresh(): boolean {
    return this.#snippet !== undefined && sameSnippet(this.model?.snippet, this.#snippet);
  }

  /** The run in the stepper. */
  get shown(): Model | undefined {
    return this.detour ?? this.model;
  }

  get predicting(): boolean {
    return this.#predictions.size > 0 || this.#timer !== undefined;
  }

  get running(): boolean {
    return this.staged && !this.report?.judgement;
  }

  /** Makes a snippet the present one. It returns whether that is a change. */
  select(snippet: Snippet): boolean {
    if (sameSnippet(this.#snippet, snippet)) return false;
    this.#snippet = snippet;
    this.#cancelTimer();
    this.#rerun?.abort();
    this.#following?.abort();
    this.#closeLanes();
    this.report = this.failure = this.#openAt = undefined;
    this.#player.pause();
    return true;
  }

  /** Shows a step of the present snippet, once it has a trace. */
  openAt(step: number, schedule: number[] = []): void {
    if (this.fresh) void this.follow(schedule, step);
    else this.#openAt = { step, schedule };
  }

  /** Runs the model, unless the snippet changes first. A long run waits for the pause, and so does showing an error. */
  rerun(pause = TYPING_PAUSE_MS): void {
    this.#cancelTimer();
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    const start = (): void => {
      this.#rerun = new AbortController();
      // The failure is on show, and nobody else waits for it.
      if (this.#snippet) this.predict(this.#snippet, this.#rerun, paused).catch(() => {});
    };
    const quick = this.model && this.model.history.steps.length <= QUICK_STEPS;
    this.#timer = window.setTimeout(start, quick ? 0 : pause);
    this.#host.requestUpdate();
  }

  /** Only `stop` cancels this: a caller gets the result even if the snippet has changed since. */
  async predict(
    snippet: Snippet,
    control = new AbortController(),
    paused?: Promise<unknown>,
  ): Promise<Result> {
    this.#begin(snippet);
    this.#predictions.add(control);
    try {
      const prediction = await predict(snippet, { signal: control.signal, onProgress: this.#onProgress });
      if (prediction.result.stopped || prediction.result.errors.length > 0) await paused;
      control.signal.throwIfAborted();
      await this.show(snippet, prediction);
      return copyOf(prediction.result);
    } catch (error) {
      this.#fail(snippet, error);
      throw error;
    } finally {
      this.#predictions.delete(control);
      this.#onProgress(undefined);
    }
  }

  /** Runs both lanes. */
  run(snippet: Snippet, stage: Stage): Promise<RunResult> {
    if (isNode(snippet.host)) {
      return this.predict(snippet).then((result) => ({
        ...result,
        nativeLines: [],
        nativeErrors: [],
        verdict: NO_NODE.verdict,
        judgement: NO_NODE,
      }));
    }
    this.#begin(snippet);
    this.discardRun();
    this.staged = true;
    return this.#runLanes(snippet, stage);
  }

  async #runLanes(snippet: Snippet, stage: Stage): Promise<RunResult> {
    const run: { lanes?: Lanes } = {};
    this.#run = run;
    let shown: Promise<void> | undefined;
    const onReport = (report: Report): void => {
      if (this.#run !== run) return;
      if (report.prediction !== this.#prediction)
        shown = this.show(snippet, report.prediction, report.clicks);
      this.report = report;
      if (report.state.phase === "cut" && report.state.cause === "refused") this.staged = false;
      this.#onProgress(undefined);
    };
    try {
      const [{ runLanes }, place] = await Promise.all([import("../lanes/index.ts"), stage()]);
      if (this.#run !== run) throw new DOMException("The run was stopped.", "AbortError");
      run.lanes = runLanes(snippet, {
        ...place,
        onReport,
        onProgress: this.#onProgress,
        onError: (error) => this.#fail(snippet, error),
      });
      const { prediction, nativeLines, nativeErrors, judgement } = await run.lanes.settled;
      await shown;
      return {
        ...copyOf(prediction.result),
        nativeLines: nativeLines.slice(),
        nativeErrors: nativeErrors.slice(),
        verdict: judgement.verdict,
        judgement: structuredClone(judgement),
      };
    } catch (error) {
      if (this.#run === run) this.#closeLanes();
      this.#fail(snippet, error);
      throw error;
    } finally {
      this.#onProgress(undefined);
    }
  }

  stop(): void {
    this.#cancelTimer();
    for (const control of this.#predictions) control.abort();
    const lanes = this.#run?.lanes;
    // Lanes that have begun stay the present run, so that their last report shows.
    if (lanes) lanes.stop();
    else this.#run = undefined;
    this.staged = false;
    this.#dropStale();
  }

  /** Ends the browser's run, and drops what it printed. */
  discardRun(): void {
    this.#closeLanes();
    this.report = undefined;
  }

  async show(snippet: Snippet, prediction: Prediction, clicks: string[] = []): Promise<void> {
    if (!sameSnippet(this.#snippet, snippet)) return;
    this.#prediction = prediction;
    const model = await modelOf({ snippet, clicks, schedule: [] }, prediction);
    if (this.#prediction !== prediction || !sameSnippet(this.#snippet, snippet)) return;
    // This run only confirms the one before, so the reader is left on the detour.
    if (this.detour && !this.staged && sameRun(this.model, model)) return;
    const keepPlace = this.fresh && !this.detour;
    this.model = model;
    this.detour = undefined;
    if (keepPlace) this.#player.replace(model.history);
    else this.#player.load(model.history, 0);
    const place = this.#openAt;
    this.#openAt = undefined;
    if (place) this.openAt(place.step, place.schedule);
  }

  /** Puts a run in the stepper, at a step. */
  enter(run: Model, step: number): void {
    this.#following?.abort();
    if (run === this.shown) this.#player.go(step);
    else this.#player.load(run.history, step);
    this.detour = run === this.model ? undefined : run;
  }

  /** Puts the run that a schedule gives in the stepper. A failure goes on show. */
  async follow(schedule: number[], step: number | ((history: History) => number)): Promise<void> {
    const { model } = this;
    if (!model || !this.fresh) return;
    const { snippet, clicks } = model;
    this.#following?.abort();
    this.#following = new AbortController();
    const { signal } = this.#following;
    try {
      let run = [model, this.detour].find(
        (known) => sameRun(known, model) && String(known?.schedule) === String(schedule),
      );
      if (!run) {
        this.onCall?.();
        const prediction = await predict({ ...snippet, clicks, schedule }, { signal });
        const { stopped } = prediction.result;
        if (stopped?.reason === "input") throw new Error(stopped.message);
        run = await modelOf({ snippet, clicks, schedule }, prediction);
      }
      if (!signal.aborted && sameRun(this.model, model))
        this.enter(run, typeof step === "number" ? step : step(run.history));
    } catch (error) {
      this.#fail(snippet, error);
    }
  }

  #begin(snippet: Snippet): void {
    this.select(snippet);
    this.#cancelTimer();
    this.failure = undefined;
    this.engaged = true;
    this.onCall?.();
    this.#host.requestUpdate();
  }

  readonly #onProgress = (fraction: number | undefined): void => {
    this.progress = fraction;
    this.#host.requestUpdate();
  };

  #fail(snippet: Snippet, error: unknown): void {
    if (
      (error instanceof DOMException && error.name === "AbortError") ||
      !sameSnippet(this.#snippet, snippet)
    )
      return;
    this.failure = error;
    this.#dropStale();
  }

  #dropStale(): void {
    if (!this.fresh) {
      this.model = this.detour = undefined;
      this.#player.load(undefined, 0);
    }
    this.#host.requestUpdate();
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #closeLanes(): void {
    const lanes = this.#run?.lanes;
    this.#run = undefined;
    this.staged = false;
    if (!this.report?.judgement) this.report = undefined;
    lanes?.stop();
    this.#host.requestUpdate();
  }
}
