import { SENTENCES } from "./sentences.zh.ts";

export { REASONS } from "./reasons.zh.ts";

const BLANK = /\{(\d)\}/g;

const PATTERNS = Object.entries(SENTENCES).map(([english, chinese]) => {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  return { pattern: new RegExp(`^${literal.replace(BLANK, "(.*?)")}$`, "s"), chinese };
});

/** No sentence of the engine's own is longer, and a pattern is slow on a long text. */
const LONGEST = 2000;

/** A stop message or a hint in Chinese, if it is a known one. */
export function sentence(english: string): string | undefined {
  if (english.length > LONGEST) return undefined;
  for (const { pattern, chinese } of PATTERNS) {
    const match = pattern.exec(english);
    if (match) return chinese.replace(BLANK, (_, index) => match[Number(index) + 1] ?? "");
  }
  return undefined;
}
