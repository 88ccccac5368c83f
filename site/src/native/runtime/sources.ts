// Puts guards in source that is made at run time, and keeps all guards out of a function's text.

import type { Plan } from "../types.ts";
import { throwIfHalted } from "./guards.ts";
import { halt } from "./journal.ts";
import { type Arguments, apply, construct, intercept, replaceClass } from "./patch.ts";
import { guardUnseen } from "./unseen.ts";

/** The text of an arrow function can end within an insertion. */
const INSERTION = /\/\*<tl\*\/.*?(?:\/\*tl>\*\/|$)/g;
const LONG_TEXT = 20;

/** The guarded text of each source that the model saw, and of those that have been guarded here. */
let known: Map<string, string>;

export function refuse(): void {
  halt("unguarded");
  throwIfHalted();
}

export function guardedIfPossible(source: string): string | undefined {
  const code = known.get(source) ?? guardUnseen(source);
  if (code !== undefined) known.set(source, code).set(code, code);
  return code;
}

/** Returns the text to run for source that is made at run time. */
export function guarded<T>(source: T): T | string {
  if (typeof source !== "string") return source;
  const code = guardedIfPossible(source);
  if (code === undefined) refuse();
  throwIfHalted();
  return code ?? "";
}

const { replace } = String.prototype;

/** Returns source as its author wrote it. */
export function unguarded(source: string): string {
  return apply(replace, source, [INSERTION, ""]);
}

export const evaluate = Reflect.get(globalThis, "eval") as (source: unknown) => unknown;

/** Runs source in the global scope, with guards. */
export function runGlobally(source: unknown): unknown {
  return evaluate(guarded(source));
}

const guardedEval = new Proxy(evaluate, { apply: (_, _self, [source]) => runGlobally(source) });
const scope = globalThis as { eval: unknown };

/** A call of anything but the real eval is not direct, so that is put back while the callee is read. */
export const directEval = {
  direct(): (result: unknown) => unknown {
    if (scope.eval === guardedEval) scope.eval = evaluate;
    return (result) => result;
  },
  source(text: unknown): unknown {
    if (scope.eval === evaluate) scope.eval = guardedEval;
    return guarded(text);
  },
};

/** Whether a pattern repeats a group that itself repeats or chooses. It uses no regular expression. */
function mayBacktrack(pattern: string): boolean {
  const end = Math.max(...[")*", ")+", "){"].map((repeat) => pattern.lastIndexOf(repeat)));
  return end >= 0 && [..."*+|{"].some((sign) => pattern.slice(pattern.indexOf("("), end).includes(sign));
}

/** Guards `Function` or one of its async and generator kin, whose source starts with `keyword`. */
function guardConstructor(example: object, keyword: string): void {
  const real = example.constructor as FunctionConstructor;
  const create = (args: Arguments, target: object): object => {
    const parts = args.map(String);
    const plain = construct(real, parts, target as FunctionConstructor); // throws if it does not parse
    const source = `${keyword} anonymous(${parts.slice(0, -1).join()}\n) {\n${parts.at(-1) ?? ""}\n}`;
    return Object.setPrototypeOf(evaluate(`(${guarded(source)})`), Object.getPrototypeOf(plain));
  };
  replaceClass(real, {
    apply: (_, _self, args) => create(args, real),
    construct: (_, args, target) => create(args, target),
  });
}

export function guardSources(plan: Plan): void {
  known = new Map(Object.entries(plan.sources));
  for (const code of [...known.values()]) known.set(code, code);
  intercept(Function.prototype, "toString", (real) => unguarded(real()));
  scope.eval = guardedEval;
  // The searches that the model came to have been tried where they could be stopped.
  if (!plan.finished && !plan.endless) {
    intercept(RegExp.prototype, "exec", (real, [text], { source }) => {
      if (String(text).length >= LONG_TEXT && mayBacktrack(source)) refuse();
      return real(text);
    });
  }
  guardConstructor(() => {}, "function");
  guardConstructor(async () => {}, "async function");
  guardConstructor(function* () {}, "function*");
  guardConstructor(async function* () {}, "async function*");
}
