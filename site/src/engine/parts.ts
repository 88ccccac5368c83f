// The page reads a message in one task, so a prediction's long lists leave the worker in parts.

import type { Prediction } from "./types.ts";

export interface Part {
  list: number;
  items: unknown[];
}

const ITEMS = 4000;

function listsOf(value: unknown): unknown[][] {
  const { result, header } = value as Partial<Prediction>;
  return result && header ? [result.lines, result.errors, header.texts, header.sites] : [];
}

/** Takes all but the first items out of each list of a reply's value. */
export function* split(value: unknown): Generator<Part> {
  for (const [list, items] of listsOf(value).entries()) {
    const rest = items.splice(ITEMS);
    for (let from = 0; from < rest.length; from += ITEMS)
      yield { list, items: rest.slice(from, from + ITEMS) };
  }
}

/** Puts them back. */
export function join(value: unknown, parts: Part[]): void {
  const lists = listsOf(value);
  for (const { list, items } of parts) lists[list]?.push(...items);
}
