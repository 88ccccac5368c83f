import type { ReactiveControllerHost } from "lit";

/** One call of the engine at a time, and its answer. A new call drops the one before. */
export class Question<T> {
  answer: T | undefined;
  failure: string | undefined;

  readonly #host: ReactiveControllerHost;
  #pending: AbortController | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get pending(): boolean {
    return this.#pending !== undefined;
  }

  get unasked(): boolean {
    return !this.pending && this.answer === undefined && this.failure === undefined;
  }

  /** `call` starts after the pause, in milliseconds, unless the question is dropped first. */
  ask(call: (signal: AbortSignal) => Promise<T>, pause = 0): void {
    this.clear();
    const control = new AbortController();
    this.#pending = control;
    const settle = (outcome: { answer: T } | { failure: string }): void => {
      if (control.signal.aborted) return;
      this.#pending = undefined;
      Object.assign(this, outcome);
      this.#host.requestUpdate();
    };
    setTimeout(() => {
      if (control.signal.aborted) return;
      call(control.signal).then(
        (answer) => settle({ answer }),
        (error) => settle({ failure: error instanceof Error ? error.message : String(error) }),
      );
    }, pause);
  }

  /** Gives up a call, but keeps an answer. */
  cancel(): void {
    this.#pending?.abort();
    this.#pending = undefined;
    this.#host.requestUpdate();
  }

  readonly clear = (): void => {
    this.cancel();
    this.answer = this.failure = undefined;
  };
}
