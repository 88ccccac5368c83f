import { PHRASES } from "./phrases.zh.ts";
import { SENTENCES } from "./sentences.zh.ts";

export { REASONS } from "./reasons.zh.ts";

const BLANK = /\{(\d)\}/g;
/** No sentence of the engine's own is longer, and a pattern is slow on a long text. */
const LONGEST = 1000;
/** How far wordings stand in one another's blanks. */
const DEEPEST = 3;

/** The entry with the most words of its own comes first. */
function patternsOf(table: Record<string, string>): { pattern: RegExp; chinese: string }[] {
  const own = (english: string): number => english.replace(BLANK, "").length;
  return Object.entries(table)
    .sort(([a], [b]) => own(b) - own(a))
    .map(([english, chinese]) => {
      const literal = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
      return { pattern: new RegExp(`^${literal.replace(BLANK, "(.*?)")}$`, "s"), chinese };
    });
}

const WHOLE = patternsOf(SENTENCES);
const PARTS = [...WHOLE, ...patternsOf(PHRASES)];

function translate(english: string, depth: number): string | undefined {
  for (const { pattern, chinese } of depth === 0 ? WHOLE : depth <= DEEPEST ? PARTS : []) {
    const blanks = pattern.exec(english)?.slice(1);
    if (!blanks) continue;
    const filled = blanks.map((blank) => translate(blank, depth + 1) ?? blank);
    return chinese.replace(BLANK, (_, index) => filled[index] ?? "");
  }
  return undefined;
}

/** A stop message or a hint in Chinese, if it is a known one, or is JavaScript's own error followed by one. */
export function sentence(english: string): string | undefined {
  if (english.length > LONGEST) return undefined;
  const whole = translate(english, 0);
  if (whole) return whole;
  const [, error, advice = ""] = /^(.*?)\. (.*)$/s.exec(english) ?? [];
  const chinese = translate(advice, 0);
  return chinese && `${error}。${chinese}`;
}
