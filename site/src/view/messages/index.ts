import type { Term } from "../../engine/types.ts";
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
  named(prefix: string, code: string, fallback?: string): string;
  reason(term: Term): string;
  queue(term: Term): string;
  /** The BCP 47 tag. */
  tag: string;
}

function messages(tag: string, table: Record<Key, string>): Messages {
  const numbers = new Intl.NumberFormat(tag, { maximumFractionDigits: 1 });
  const rich = (key: Key, ...values: unknown[]): unknown[] =>
    table[key].split(/\{(\d)\}/).map((part, i) => {
      const value = i % 2 === 0 ? part : values[Number(part)];
      return typeof value === "number" ? numbers.format(value) : value;
    });
  const named = (prefix: string, code: string, fallback = code): string =>
    table[`${prefix}.${code}` as Key] ?? fallback;
  return Object.assign((key: Key, ...values: (string | number)[]) => rich(key, ...values).join(""), {
    rich,
    named,
    reason: (term: Term) => named("reason", term.code, term.text),
    queue: (term: Term) => named("queue", term.code, term.text),
    tag,
  });
}

export const MESSAGES: Record<Language, Messages> = { en: messages("en", en), zh: messages("zh-Hans", zh) };
