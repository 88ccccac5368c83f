import { html, nothing } from "lit";
import type { Judgement } from "../../engine/types.ts";
import type { Lanes } from "../../lanes/types.ts";
import { notice } from "../../view/controls.ts";
import type { Session } from "../../view/session.ts";
import { hasPage, type Snippet } from "../../view/snippet.ts";
import type { Workbench } from "../../view/workbench.ts";
import { TALLY_RUNS } from "../bar.ts";
import type { Evidence, Inquiry } from "../inquiry.ts";
import { digest, Pages, type Tool } from "./tool.ts";

/** The runs that took one order. The first of them stands for all. */
interface Outcome extends Evidence {
  judgement: Judgement;
  count: number;
}

/** Readings of the clock differ in every run, and do not make another order. */
function orderOf({ lines, errors, judgement }: Omit<Outcome, "count">): string {
  const { verdict, schedule, cause, notes, race } = judgement;
  const byClock = notes.some(({ code }) => code === "clock") && race?.why.code !== "clock";
  return JSON.stringify([
    verdict,
    cause?.code,
    verdict === "match" || (byClock ? schedule : [lines, errors]),
  ]);
}

/** Runs the snippet many times in the browser, each in a fresh frame, and counts the orders. */
export class Tally implements Tool {
  evidence: Outcome | undefined;

  readonly #inquiry: Inquiry;
  readonly #session: Session;
  readonly #outcomes = new Map<string, Outcome>();
  readonly #pages = new Pages();
  #series: AbortController | undefined;
  #done = 0;
  /** Why the series could not go on. */
  #failure: string | undefined;
  /** The selector of the `@click` that this run waits for. A click by script would not be a real one. */
  #click: string | undefined;

  constructor(inquiry: Inquiry, session: Session) {
    this.#inquiry = inquiry;
    this.#session = session;
  }

  get busy(): boolean {
    return this.#series !== undefined;
  }

  interrupt(): void {
    this.#series?.abort();
    this.#series = this.#click = undefined;
    this.#inquiry.element.requestUpdate();
  }

  forget(): void {
    this.#outcomes.clear();
    this.#done = this.#pages.page = 0;
    this.evidence = this.#failure = undefined;
  }

  /** Reopening the tool shows the last series. */
  async start(): Promise<void> {
    if (this.#done === 0) await this.#runSeries();
  }

  async #runSeries(): Promise<void> {
    const { element, model } = this.#inquiry;
    if (!model) return;
    this.interrupt();
    this.forget();
    const series = new AbortController();
    this.#series = series;
    this.#inquiry.giveWay();
    this.#session.discardRun();
    try {
      await element.updateComplete;
      while (this.#done < TALLY_RUNS) {
        const seen = await this.#runOnce(model.snippet, series.signal);
        const outcome = this.#outcomes.get(orderOf(seen)) ?? { ...seen, count: 0 };
        this.#outcomes.set(orderOf(seen), outcome);
        outcome.count++;
        this.#done++;
        element.requestUpdate();
      }
    } catch (error) {
      if (!series.signal.aborted) this.#failure = error instanceof Error ? error.message : String(error);
    }
    if (this.#series === series) this.interrupt();
  }

  async #runOnce(snippet: Snippet, signal: AbortSignal): Promise<Omit<Outcome, "count">> {
    const { runLanes } = await import("../../lanes/index.ts");
    signal.throwIfAborted();
    const { renderRoot, frameUrl } = this.#inquiry.element;
    const container = renderRoot.querySelector(".trial") as HTMLElement;
    // A browser slows a frame that is out of sight.
    if (this.#done === 0) container.scrollIntoView({ block: "nearest", behavior: "instant" });
    const lanes: Lanes = runLanes(snippet, {
      container,
      frameUrl,
      title: container.dataset.title ?? "",
      onReport: ({ state }) => {
        if (signal.aborted) return;
        this.#click = state.phase === "waiting" ? state.selector : undefined;
        this.#inquiry.element.requestUpdate();
      },
    });
    signal.addEventListener("abort", lanes.stop);
    try {
      const { nativeLines, nativeErrors, judgement } = await lanes.settled;
      // Predict mode takes the tool off the screen, and the frame with it.
      if (!container.isConnected && !signal.aborted) this.interrupt();
      signal.throwIfAborted();
      return { source: "native", lines: nativeLines, errors: nativeErrors, judgement };
    } finally {
      signal.removeEventListener("abort", lanes.stop);
      lanes.stop();
    }
  }

  render(bench: Workbench): unknown {
    const { t, snippet, inquiry } = bench;
    const item = (outcome: Outcome): unknown => {
      const { count, lines, judgement } = outcome;
      const choose = (): void => {
        this.evidence = outcome;
        inquiry.element.requestUpdate();
      };
      const parts = judgement.difference?.in === "lines" ? judgement.difference.index : undefined;
      return html`
        <button class="choice" aria-current=${outcome === this.evidence} title=${t("tally.show")} .style=${`--share: ${(100 * count) / this.#done}%`} @click=${choose}>
          <b>${count}×</b>
          <span><b class=${judgement.verdict}>${t(`verdict.${judgement.verdict}`)}</b> ${digest(lines, parts)}</span>
        </button>`;
    };
    const outcomes = [...this.#outcomes.values()];
    // They keep their places while they grow, so that a click finds the one that it was meant for.
    if (!this.busy) outcomes.sort((a, b) => b.count - a.count);
    const text = this.#click
      ? t("tally.click", this.#click)
      : this.#failure && t("engine.failed", this.#failure);
    return html`
      <div class="actions">
        <progress aria-label=${t("tally.title")} max=${TALLY_RUNS} value=${this.#done}></progress>
        <span class="count" role="status" aria-busy=${this.busy}>${t("tally.progress", this.#done, TALLY_RUNS)}</span>
        <div class="trial ${hasPage(snippet) ? "whole" : ""} ${this.#click ? "asking" : ""}" data-title=${t("frame.name")} ?hidden=${!this.busy}></div>
        <button @click=${() => (this.busy ? this.interrupt() : this.#runSeries())}>${t(this.busy ? "tools.cancel" : "tally.again")}</button>
      </div>
      <div role="alert">${text ? notice("caution", text) : nothing}</div>
      ${outcomes.length > 0 ? this.#pages.render(bench, outcomes, item) : nothing}`;
  }
}
