import { html, nothing, type TemplateResult } from "lit";
import { iconButton } from "../../view/icons.ts";
import type { Workbench } from "../../view/workbench.ts";
import type { Evidence } from "../inquiry.ts";

export interface Tool {
  render(bench: Workbench): unknown;
  /** Called once it is on screen, with the output that was on show before. */
  start?(evidence: Evidence | undefined): Promise<void>;
  /** Ends what it is doing, and keeps what it has found. */
  interrupt?(): void;
  /** Drops what it has found, since the snippet has changed. */
  forget?(): void;
  /** Whether it is using the engine. */
  readonly busy?: boolean;
  /** The output that it sets against the model's. */
  readonly evidence?: Evidence | undefined;
}

const LINES_SHOWN = 10;
const LINES_BEFORE = 3;
const LONGEST_LINE = 40;

/** An output on one row, around the line where it parts from the predicted one. */
export function digest(lines: string[], parts = -1): TemplateResult {
  const from = Math.max(0, Math.min(parts - LINES_BEFORE, lines.length - LINES_SHOWN));
  const chips = lines.slice(from, from + LINES_SHOWN).map((line, i) => {
    const text = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
    return html`<samp class=${from + i === parts ? "parts" : ""}>${text}</samp> `;
  });
  return html`<span class="digest">${from > 0 ? "… " : ""}${chips}${from + LINES_SHOWN < lines.length ? "…" : ""}</span>`;
}

const PAGE_SIZE = 4;

/** A list that shows a few items at a time. */
export class Pages {
  page = 0;

  render<T>(
    { t, inquiry }: Workbench,
    items: T[],
    item: (item: T, index: number) => unknown,
  ): TemplateResult {
    const last = Math.max(0, Math.ceil(items.length / PAGE_SIZE) - 1);
    const page = Math.min(this.page, last);
    const from = page * PAGE_SIZE;
    const shown = items.slice(from, from + PAGE_SIZE);
    const turn = (icon: "first" | "back" | "forward" | "last", to: number): unknown => {
      const press = (): void => {
        this.page = to;
        inquiry.element.requestUpdate();
      };
      return iconButton(icon, t(`pages.${icon}`), press, to !== page && to >= 0 && to <= last);
    };
    const pager = html`
      <div class="pager">
        ${turn("first", 0)}${turn("back", page - 1)}
        <span role="status">${t("pages.range", from + 1, from + shown.length, items.length)}</span>
        ${turn("forward", page + 1)}${turn("last", last)}
      </div>`;
    return html`${last > 0 ? pager : nothing}<ol>${shown.map((each, i) => html`<li>${item(each, from + i)}</li>`)}</ol>`;
  }
}
