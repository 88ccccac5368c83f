import { html, noChange } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { createRef, ref } from "lit/directives/ref.js";

export interface Rows {
  count: number;
  /** Renders an element with the role "row". */
  row(index: number): unknown;
  /** The row to bring into view whenever this changes. */
  follow: number;
}

/** Up to this many rows are all in the DOM, and may wrap. */
const WHOLE = 100;
/** Rows beyond those that fit, which cover a scroll until it is rendered. */
const SPARE = 3;
const ROW_HEIGHT = 26;
/** Browsers cap the height of an element, so very long lists scroll faster than their rows. */
const MAX_HEIGHT = 8_000_000;

/** Scrolls a box, and never the page, so that a range of its content shows. */
export function reveal(box: HTMLElement, top: number, height: number): void {
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + height - box.clientHeight));
}

class Windowed extends AsyncDirective {
  readonly #box = createRef<HTMLElement>();
  #rows: Rows | undefined;
  #first = 0;
  #shown = 16;
  #height = 0;

  render(rows: Rows): unknown {
    if (rows.follow !== this.#rows?.follow || rows.count !== this.#rows.count) {
      // The rows that `reveal` will bring into view, so that they are rendered once.
      const above = Math.ceil((this.#height - 2 * ROW_HEIGHT) / ROW_HEIGHT);
      this.#first = Math.max(0, Math.min(rows.follow, Math.max(this.#first, rows.follow - above)));
      queueMicrotask(() => this.#follow());
    }
    this.#rows = rows;
    return this.#template();
  }

  get #pitch(): number {
    return Math.min(ROW_HEIGHT, MAX_HEIGHT / (this.#rows?.count ?? 1));
  }

  #template(): unknown {
    if (!this.#rows) return noChange;
    const { count, row } = this.#rows;
    const long = count > WHOLE;
    const first = long ? Math.max(0, Math.min(this.#first, count - this.#shown)) : 0;
    const shown = Array.from({ length: long ? this.#shown : count }, (_, i) => row(first + i));
    const extent = long ? `padding-top:${first * this.#pitch}px;min-height:${count * this.#pitch}px` : "";
    return html`
      <div class="rows ${long ? "long" : ""}" role="rowgroup" tabindex="0" ${ref(this.#box)} @scroll=${this.#scrolled}>
        <div .style=${extent}>${shown}</div>
      </div>`;
  }

  readonly #scrolled = (): void => {
    const box = this.#box.value;
    if (!box || (this.#rows?.count ?? 0) <= WHOLE) return;
    this.#height = box.clientHeight;
    const first = Math.floor(box.scrollTop / this.#pitch);
    const shown = Math.min(WHOLE, Math.ceil(this.#height / ROW_HEIGHT) + SPARE);
    if (first === this.#first && shown === this.#shown) return;
    this.#first = first;
    this.#shown = shown;
    this.setValue(this.#template());
  };

  #follow(): void {
    const box = this.#box.value;
    if (!box || !this.#rows) return;
    const { count, follow } = this.#rows;
    if (count > WHOLE) {
      reveal(box, follow * this.#pitch, ROW_HEIGHT * 2);
      this.#scrolled();
      return;
    }
    const row = box.firstElementChild?.children[Math.max(follow, 0)];
    if (row instanceof HTMLElement) reveal(box, row.offsetTop, row.offsetHeight);
  }
}

/** A scrolling group of table rows that keeps only those near the view in the DOM. */
export const windowed = directive(Windowed);
