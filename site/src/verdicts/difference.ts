import type { Difference, Result, Transcript } from "../engine/types.ts";

/** A printed line or an uncaught error, by its index among those. */
export type Entry = Omit<Difference, "step">;

export function transcriptOf({ lines, errors }: Result): Transcript {
  return { lines, errors: errors.map(({ message }) => message) };
}

/** Where two runs of the model first differ. One that was cut short may lack what the other has. */
export function firstDifference(a: Result, b: Result): Entry | undefined {
  const [left, right] = [transcriptOf(a), transcriptOf(b)];
  for (const part of ["lines", "errors"] as const) {
    const [ours, theirs] = [left[part], right[part]];
    let index = 0;
    while (index < ours.length && ours[index] === theirs[index]) index++;
    const excused = (index === ours.length && a.stopped) || (index === theirs.length && b.stopped);
    if (index < Math.max(ours.length, theirs.length) && !excused) return { in: part, index };
  }
  return undefined;
}
