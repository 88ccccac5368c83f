import type { ReactiveElement } from "lit";
import { check } from "../engine/index.ts";
import type { Judgement } from "../engine/types.ts";
import { type Snippet, sameSnippet } from "../view/snippet.ts";
import { deal } from "./deal.ts";

const MATCH: Judgement = {
  verdict: "match",
  difference: null,
  cause: null,
  notes: [],
  race: null,
  rule: null,
  schedule: [],
};

/** One snippet's lines, the order that the reader gives them, and the engine's judgement on that. */
export class Quiz {
  lines: readonly string[] = [];
  /** Indexes of the lines: as they are offered, and as the reader has placed them. */
  dealt: number[] = [];
  placed: number[] = [];
  judgement: Judgement | undefined;
  state: "idle" | "checking" | "failed" = "idle";
  revealed = false;

  readonly #host: ReactiveElement;
  #snippet: Snippet | undefined;
  #checking: AbortController | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Makes the question one about this snippet, if it is not yet. */
  ask(snippet: Snippet, lines: readonly string[]): void {
    if (sameSnippet(this.#snippet, snippet)) return;
    this.reset();
    this.#snippet = snippet;
    this.lines = lines;
    this.dealt = deal(lines);
  }

  reset(): void {
    this.#place([]);
    this.#snippet = undefined;
  }

  /** Puts a line at the end of the reader's order, or takes it back. */
  toggle(line: number): void {
    const { placed } = this;
    this.#place(placed.includes(line) ? placed.filter((other) => other !== line) : [...placed, line]);
  }

  /** Keeps the first lines of the reader's order, and takes back the rest. */
  keep(count: number): void {
    this.#place(this.placed.slice(0, count));
  }

  #place(placed: number[]): void {
    this.#checking?.abort();
    this.placed = placed;
    this.judgement = undefined;
    this.state = "idle";
    this.revealed = false;
  }

  /** The reader's order. */
  get given(): string[] {
    return this.placed.map((line) => this.lines[line] ?? "");
  }

  get complete(): boolean {
    return this.placed.length === this.lines.length;
  }

  async check(): Promise<void> {
    const snippet = this.#snippet;
    if (!snippet || !this.complete || this.state === "checking") return;
    const { given } = this;
    // The predicted order needs no engine, which a widget may not have loaded.
    if (given.every((text, place) => text === this.lines[place])) {
      this.judgement = MATCH;
      return;
    }
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    this.state = "checking";
    const checked = await check(snippet, { output: given.join("\n") }, { signal }).catch(() => undefined);
    if (signal.aborted) return;
    this.judgement = checked?.judgement;
    this.state = checked ? "idle" : "failed";
    this.#host.requestUpdate();
  }

  /** Renders a change, and then gives the focus to the first of these that there is. */
  async changed(...selectors: string[]): Promise<void> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const found = selectors.map((selector) => this.#host.renderRoot.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }
}
