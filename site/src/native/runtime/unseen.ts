// Guards source that the model never saw, as in a branch that only a real click reaches. The engine cannot be
// asked in time, so the browser's own parser says which of the places that look right are right.

import { construct } from "./patch.ts";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

/** Each place costs two parses of the whole text. This many characters take some 100 ms. */
const MAX_WORK = 4_000_000;
/** What may come before a body. A block's directives stay in front. */
const PLACES = /\)|=>|\bdo\b|\{(?:\s*(?:"use strict"|'use strict'))?/g;
/** Source without any of these can neither loop nor call itself. */
const MAY_REPEAT = /\b(?:for|while|function|class)\b|=>|\)\s*[{/]|\beval\s*\(/;
const LOOP = /\b(?:for|while)\b/;
const ENDLESS = /\b(?:for\s*\(\s*;\s*;|while\s*\(\s*(?:true|1))\s*\)$/;
const DEFERS = /\b(?:then|queueMicrotask|await)\b/;
const CHOOSES = /\b(?:if|switch|for|while)\b|[?&|]/;
const WAY_OUT = /\b(?:break|return|throw|yield)\b/;
/** What a module, a script or a direct eval may hold, and an async function may not. */
const PARSES_ELSEWHERE = /\b(?:import|export|super|await)\b|#/;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

function parses(text: string): boolean {
  try {
    construct(AsyncFunction, [text]);
    return true;
  } catch {
    return false;
  }
}

/** Returns the guard that would follow a token, were that the end of a loop's head or the start of a body. */
function guardAfter(token: string, before: string, text: string): string | undefined {
  const entry = `__twinloop.${DEFERS.test(text) && !CHOOSES.test(text) ? "spin" : "enter"}()`;
  if (token === "=>") return `${entry}?0:`;
  // A statement may follow the head of a loop, and harmlessly that of an if or a with.
  if (token === "do" || (token === ")" && LOOP.test(before))) {
    const endless = ENDLESS.test(before.slice(-40)) && !WAY_OUT.test(text);
    return `if(void __twinloop.${endless ? "spin" : "loop"}());else `;
  }
  return token === ")" ? undefined : `;${entry};`;
}

/** Returns a text with guards, or undefined if it needs some and cannot be given them. */
export function guardUnseen(text: string): string | undefined {
  if (!MAY_REPEAT.test(text)) return text;
  const places = [...text.matchAll(PLACES)];
  if (places.length * text.length > MAX_WORK) return undefined;
  // Any other text that fails here will fail in the same way when it is run.
  if (!parses(text)) return PARSES_ELSEWHERE.test(text) ? undefined : text;
  const parsesWith = (at: number, code: string): boolean => parses(text.slice(0, at) + code + text.slice(at));
  // This character may stand in a string, a comment or a regular expression, and nowhere else.
  const isCode = (at: number): boolean => !parsesWith(at, "@");
  // It would lose the variables around it.
  if ([...text.matchAll(/(?<![\w$.])eval\s*\(/g)].some(({ index }) => isCode(index))) return undefined;

  let [code, done] = ["", 0];
  for (const { 0: token, index } of places) {
    const at = index + token.length;
    const guard = guardAfter(token, text.slice(0, at), text);
    // An arrow's block would become an object.
    if (!guard || (token === "=>" && /^\s*\{/.test(text.slice(at).replace(COMMENTS, "")))) continue;
    if (!parsesWith(at, ` ${guard}`) || !isCode(at)) continue;
    code += `${text.slice(done, at)}/*<tl*/${guard}/*tl>*/`;
    done = at;
  }
  return code + text.slice(done);
}
