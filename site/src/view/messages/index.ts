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
  language: Language;
  /** The BCP 47 tag. */
  tag: string;
}

function messages(language: Language, tag: string, table: Record<Key, string>): Messages {
  const numbers = new Intl.NumberFormat(tag, { maximumFractionDigits: 1 });
  const rich = (key: Key, ...values: unknown[]): unknown[] =>
    table[key].split(/\{(\d)\}/).map((part, i) => {
      const value = i % 2 === 0 ? part : values[Number(part)];
      return typeof value === "number" ? numbers.format(value) : value;
    });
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
    language,
    tag,
  });
}

export const MESSAGES: Record<Language, Messages> = {
  en: messages("en", "en", en),
  zh: messages("zh", "zh-Hans", zh),
};
