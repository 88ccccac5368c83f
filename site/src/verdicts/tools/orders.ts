import { html, nothing } from "lit";
import type { Order } from "../../engine/types.ts";
import { sameRun } from "../../view/model.ts";
import type { Workbench } from "../../view/workbench.ts";
import { raceWords } from "../words.ts";
import { digest, Pages, type Tool } from "./tool.ts";

/** The orders that the host permits. A click on one takes the stepper to the line that its race decides. */
export class OrderList implements Tool {
  readonly #pages = new Pages();

  forget(): void {
    this.#pages.page = 0;
  }

  render(bench: Workbench): unknown {
    const { t, session, inquiry } = bench;
    const { answer } = inquiry.orders;
    if (!answer) return nothing;
    const { orders, stalled, complete, slack } = answer;
    const item = ({ lines, schedule, race }: Order, index: number): unknown => {
      const { shown, model } = session;
      const current = sameRun(shown, model) && String(shown?.schedule) === String(schedule);
      const follow = (): Promise<void> =>
        session.follow(schedule, (run) => (race ? (run.lines[race.line] ?? run.steps.length - 1) : 0));
      return html`
        <button class="choice" aria-current=${current} title=${t("orders.step")} @click=${follow}>
          <b>${index + 1}</b>
          <span>${digest(lines, race?.line)}<span class="aside">${race ? raceWords(t, race) : t("orders.usual")}</span></span>
        </button>`;
    };
    return html`
      ${this.#pages.render(bench, stalled ? [...orders, stalled] : orders, item)}
      <p class="aside">${stalled ? t("orders.stalled") : t(complete ? "orders.all" : "orders.some", slack)}</p>`;
  }
}
