import type { Term } from "../../engine/types.ts";
import { rules } from "../../rules/index.ts";
import { en } from "./en.ts";
import type { Language } from "./language.ts";
import { zh } from "./zh.ts";

export { type Language, languageOf } from "./language.ts";

export type Key = keyof typeof en;

/** The text of the interface in one language. A message's arguments are written {0}, {1} and so on. */
export interface Messages {
  (key: Key, ...values: (string | number)[]): string;
  /** The message in parts, for arguments that are templates. */
  rich(key: Key, ...values: unknown[]): unknown[];
  /** The message for a code that the engine defines, under `prefix.code`, or else the fallback. */
  named(prefix: string, code: string, fallback?: string, ...values: (string | number)[]): string;
  reason(term: Term): string;
  queue(term: Term): string;
  /** One of the engine's stop messages or hints. */
  engine(english: string): string;
  /** The engine's name for a job in a queue, or for a script. */
  label(english: string, queue?: string): string;
  /** Why the engine failed, or what the browser's run met. */
  mishap(english: string): string;
  language: Language;
  /** The BCP 47 tag. */
  tag: string;
}

const HAN_FIRST = /^\p{Script=Han}/u;
const HAN_LAST = /\p{Script=Han}$/u;

/** A Chinese message has spaces around its arguments, which suit code but not one that is Chinese too. */
function closeUp(parts: unknown[]): unknown[] {
  const is = (edge: RegExp, part: unknown): boolean => typeof part === "string" && edge.test(part);
  const edges = (i: number): unknown[] => [parts[i]].flat(4).filter((part) => part !== "");
  return parts.map((part, i) => {
    if (i % 2 === 1) return part;
    let words = part as string;
    if (is(HAN_LAST, edges(i - 1).at(-1))) words = words.replace(/^ (?=\p{Script=Han})/u, "");
    if (is(HAN_FIRST, edges(i + 1)[0])) words = words.replace(/(?<=\p{Script=Han}) $/u, "");
    return words;
  });
}

function messages(language: Language, tag: string, table: Record<Key, string>): Messages {
  const numbers = new Intl.NumberFormat(tag, { maximumFractionDigits: 1 });
  const rich = (key: Key, ...values: unknown[]): unknown[] =>
    closeUp(
      table[key].split(/\{(\d)\}/).map((part, i) => {
        const value = i % 2 === 0 ? part : values[Number(part)];
        return typeof value === "number" ? numbers.format(value) : value;
      }),
    );
  const named = (prefix: string, code: string, fallback = code, ...values: (string | number)[]): string => {
    const key = `${prefix}.${code}` as Key;
    return key in table ? rich(key, ...values).join("") : fallback;
  };
  const chinese = (): typeof rules.chinese => (language === "zh" ? rules.chinese : undefined);
  return Object.assign((key: Key, ...values: (string | number)[]) => rich(key, ...values).join(""), {
    rich,
    named,
    reason: (term: Term) => chinese()?.REASONS[term.code] ?? term.text,
    queue: (term: Term) => named("queue", term.code, term.text),
    engine: (english: string) => chinese()?.sentence(english) ?? english,
    label: (english: string, queue = "") => chinese()?.label(english, queue) ?? english,
    mishap: (english: string) => chinese()?.mishap(english) ?? english,
    language,
    tag,
  });
}

export const MESSAGES: Record<Language, Messages> = {
  en: messages("en", "en", en),
  zh: messages("zh", "zh-Hans", zh),
};
