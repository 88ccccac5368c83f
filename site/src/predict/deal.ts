/**
 * The indexes of the lines, in an order that gives nothing away. It is the same on every visit, and it is
 * never the answer unless all the lines are alike.
 */
export function deal(lines: readonly string[]): number[] {
  // FNV-1a, with a last mix so that "1", "2" and "3" do not stay in a row.
  const rank = (text: string): number => {
    const hash = [...text].reduce((h, c) => Math.imul(h ^ (c.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5);
    return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  };
  const dealt = lines
    .map((text, index) => ({ text, index, rank: rank(text) }))
    .sort((a, b) => a.rank - b.rank);
  if (dealt.every(({ text }, place) => text === lines[place])) dealt.push(...dealt.splice(0, 1));
  return dealt.map(({ index }) => index);
}
