import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { History } from "../trace/history.ts";
import { countUpTo } from "../trace/spans.ts";

export const STRIDES = ["step", "statement", "callback", "turn"] as const;
export type Stride = (typeof STRIDES)[number];

export const SPEEDS = [0.5, 1, 2, 4, 16];
const MS_PER_MOVE = 1000;
const FEWEST_STEPS_SHOWN = 12;

/** Which step of a trace is shown, and the ways to move through it. */
export class Player implements ReactiveController {
  history: History | undefined;
  at = 0;
  stride: Stride = "step";
  speed = 1;
  /** The steps that the timeline spans. */
  from = 0;
  span = 0;

  readonly #host: ReactiveControllerHost;
  #timer: number | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
  }

  get length(): number {
    return this.history?.steps.length ?? 0;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get atEnd(): boolean {
    return this.at >= this.length - 1;
  }

  load(history: History | undefined, at: number): void {
    this.history = history;
    this.from = 0;
    this.span = this.length;
    this.go(at);
  }

  /** Takes another run of the same snippet, and stays where it is. */
  replace(history: History): void {
    const zoomed = this.span < this.length;
    this.history = history;
    this.span = zoomed ? Math.min(this.span, this.length) : this.length;
    this.#show(this.at);
  }

  /** Shows a step that the user chose. */
  readonly go = (step: number): void => {
    this.pause();
    this.#show(step);
  };

  move(direction: 1 | -1, stride = this.stride): void {
    this.go(this.#neighbour(direction, stride));
  }

  pace(pace: { stride?: Stride; speed?: number }): void {
    Object.assign(this, pace);
    this.#host.requestUpdate();
  }

  toggle(): void {
    if (this.playing) {
      this.pause();
      return;
    }
    this.#show(this.atEnd ? 0 : this.#neighbour(1, this.stride));
    this.#playOn();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  /** Scales the timeline, keeping a step where it is. */
  zoom(factor: number, around = this.at): void {
    const span = Math.min(this.length, Math.max(FEWEST_STEPS_SHOWN, Math.round(this.span / factor)));
    const from = around - ((around - this.from) * span) / this.span;
    this.span = span;
    this.#pan(from);
  }

  get canZoomIn(): boolean {
    return this.span > FEWEST_STEPS_SHOWN;
  }

  #pan(from: number): void {
    this.from = Math.max(0, Math.min(Math.round(from), this.length - this.span));
    this.#host.requestUpdate();
  }

  #show(step: number): void {
    this.at = Math.max(0, Math.min(step, this.length - 1));
    const inView = this.at >= this.from && this.at < this.from + this.span;
    this.#pan(inView ? this.from : this.at - this.span / 2);
  }

  #playOn(): void {
    if (this.atEnd) {
      this.pause();
      return;
    }
    this.#timer = window.setTimeout(() => {
      this.#show(this.#neighbour(1, this.stride));
      this.#playOn();
    }, MS_PER_MOVE / this.speed);
  }

  #neighbour(direction: 1 | -1, stride: Stride): number {
    if (stride === "step" || !this.history) return this.at + direction;
    const stops = this.history[`${stride}s`];
    return direction > 0
      ? (stops[countUpTo(stops, this.at)] ?? this.length - 1)
      : (stops[countUpTo(stops, this.at - 1) - 1] ?? 0);
  }

  /** Handles a key that no control wants. It returns whether the key meant something. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const stride = shiftKey ? "callback" : this.stride;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.move(-1, stride),
      ArrowRight: () => this.move(1, stride),
      "[": () => this.move(-1, "turn"),
      "]": () => this.move(1, "turn"),
      Home: () => this.go(0),
      End: () => this.go(this.length - 1),
      " ": () => this.toggle(),
      "+": () => this.zoom(2),
      "=": () => this.zoom(2),
      "-": () => this.zoom(0.5),
    };
    const action = this.length > 0 ? actions[key] : undefined;
    action?.();
    return action !== undefined;
  }
}
