import { LABELS, MISHAPS } from "./labels.zh.ts";
import { PHRASES } from "./phrases.zh.ts";
import { SENTENCES } from "./sentences.zh.ts";

export { REASONS } from "./reasons.zh.ts";

const BLANK = /\{(\d)\}/g;
/** No sentence of the engine's own is longer, and a pattern is slow on a long text. */
const LONGEST = 1000;
/** How far wordings stand in one another's blanks. */
const DEEPEST = 3;

type Patterns = { pattern: RegExp; chinese: string }[];

/** The entry with the most words of its own comes first. */
function patternsOf(table: Record<string, string>): Patterns {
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
const NAMES = patternsOf(LABELS);
const REQUESTS = NAMES.filter(({ chinese }) => chinese.includes("{0}"));
const FAULTS = patternsOf(MISHAPS);

function reword(patterns: Patterns, english: string, fill = (blank: string) => blank): string | undefined {
  for (const { pattern, chinese } of patterns) {
    const blanks = pattern.exec(english)?.slice(1).map(fill);
    if (blanks) return chinese.replace(BLANK, (_, index) => blanks[index] ?? "");
  }
  return undefined;
}

function translate(english: string, depth: number): string | undefined {
  const patterns = depth === 0 ? WHOLE : depth <= DEEPEST ? PARTS : [];
  return reword(patterns, english, (blank) => translate(blank, depth + 1) ?? blank);
}

/** In the network's queue, what follows a space is an address, even one that reads "timeout". */
export function label(english: string, queue: string): string | undefined {
  return reword(queue === "network" && english.includes(" ") ? REQUESTS : NAMES, english);
}

export function mishap(english: string): string | undefined {
  return english.length > LONGEST ? undefined : (reword(FAULTS, english) ?? sentence(english));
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
