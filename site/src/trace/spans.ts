/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first few of a list that may be very long. */
export interface Some<T> {
  items: T[];
  total: number;
}

const BLOCK = 256;
const NEVER = 2 ** 30 - 1;

/**
 * The stays of things in one place, such as a queue or a stack. A stay is named
 * by the step that began it, and lasts until just before the step that ends it.
 *
 * Snapshots would copy a long queue at every checkpoint. Here a checkpoint is one
 * number for a block of stays: the step by which all of them have ended. A query
 * skips the blocks that are over, so it costs the same anywhere in the trace.
 */
export class Spans {
  readonly begins: number[] = [];
  readonly ends: number[] = [];
  readonly #endsInOrder: number[] = [];
  readonly #unended: number[] = [];
  readonly #lastEnd: number[] = [];

  /** Begins a stay and returns its number. Steps must come in order. */
  begin(step: number): number {
    const span = this.begins.push(step) - 1;
    const block = Math.floor(span / BLOCK);
    this.ends.push(NEVER);
    this.#unended[block] = (this.#unended[block] ?? 0) + 1;
    this.#lastEnd[block] = NEVER;
    return span;
  }

  end(span: number, step: number): void {
    const block = Math.floor(span / BLOCK);
    const unended = (this.#unended[block] as number) - 1;
    this.ends[span] = step;
    this.#endsInOrder.push(step);
    this.#unended[block] = unended;
    if (unended === 0) this.#lastEnd[block] = step;
  }

  /** The stays that last through the step, oldest first. */
  oldest(step: number, limit: number): Some<number> {
    return this.#collect(step, limit, 1);
  }

  /** The stays that last through the step, newest first. */
  newest(step: number, limit: number): Some<number> {
    return this.#collect(step, limit, -1);
  }

  #collect(step: number, limit: number, direction: 1 | -1): Some<number> {
    const begun = countUpTo(this.begins, step);
    const total = begun - countUpTo(this.#endsInOrder, step);
    const items: number[] = [];
    let span = direction > 0 ? 0 : begun - 1;
    while (items.length < Math.min(limit, total)) {
      const block = Math.floor(span / BLOCK);
      if ((this.#lastEnd[block] as number) <= step) {
        span = direction > 0 ? (block + 1) * BLOCK : block * BLOCK - 1;
        continue;
      }
      if ((this.ends[span] as number) > step) items.push(this.begins[span] as number);
      span += direction;
    }
    return { items, total };
  }
}

/** A table of step numbers, keyed by small integers. Absent keys give -1. */
export class Column {
  #cells = new Int32Array(64);

  get(key: number): number {
    return (this.#cells[key] ?? 0) - 1;
  }

  set(key: number, value: number): void {
    if (key >= this.#cells.length) {
      const grown = new Int32Array(key * 2);
      grown.set(this.#cells);
      this.#cells = grown;
    }
    this.#cells[key] = value + 1;
  }
}
