// The checks that load when one of them is first opened.

import { html, type TemplateResult } from "lit";
import { iconButton } from "../../view/icons.ts";
import type { Session } from "../../view/session.ts";
import { adopt } from "../../view/styles/adopt.ts";
import type { Workbench } from "../../view/workbench.ts";
import type { Evidence, Inquiry, ToolName } from "../inquiry.ts";
import { OrderList } from "./orders.ts";
import { Paste } from "./paste.ts";
import { Report } from "./report.ts";
import { Tally } from "./tally.ts";
import type { Tool } from "./tool.ts";
import styles from "./tools.css";

export class Tools {
  readonly #inquiry: Inquiry;
  readonly #all: Record<ToolName, Tool>;

  constructor(inquiry: Inquiry, session: Session) {
    this.#inquiry = inquiry;
    const tally = new Tally(inquiry, session);
    this.#all = { orders: new OrderList(), paste: new Paste(inquiry), tally, report: new Report(inquiry) };
    adopt(inquiry.element, styles);
  }

  get busy(): boolean {
    return Object.values(this.#all).some((tool) => tool.busy);
  }

  evidence(name: ToolName): Evidence | undefined {
    return this.#all[name].evidence;
  }

  interrupt(): void {
    for (const tool of Object.values(this.#all)) tool.interrupt?.();
  }

  forget(): void {
    this.interrupt();
    for (const tool of Object.values(this.#all)) tool.forget?.();
  }

  /** Shows a tool, gives it the focus and starts it. */
  async opened(name: ToolName, evidence: Evidence | undefined): Promise<void> {
    const { element } = this.#inquiry;
    element.requestUpdate();
    await element.updateComplete;
    const panel = element.renderRoot.querySelector<HTMLElement>(".tool");
    if (!panel || this.#inquiry.tool !== name) return;
    (panel.querySelector("textarea") ?? panel).focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest", behavior: "instant" });
    await this.#all[name].start?.(evidence);
  }

  render(bench: Workbench, name: ToolName): TemplateResult {
    const { t, inquiry } = bench;
    const title = t(`${name}.title`);
    const close = (): void => {
      inquiry.element.renderRoot.querySelector<HTMLElement>(`button[name="${name}"]`)?.focus();
      void inquiry.open(undefined);
    };
    return html`
      <section class="panel tool ${name}" aria-label=${title} tabindex="-1">
        <header><h2>${title}</h2>${iconButton("close", t("tools.close"), close)}</header>
        ${this.#all[name].render(bench)}
      </section>`;
  }
}
