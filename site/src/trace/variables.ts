// A trace records writes, but not which closure each one went to. So a value is shown only while
// there is no doubt of it.

import type { Site } from "../engine/types.ts";
import type { History, Places } from "./history.ts";
import { countUpTo } from "./spans.ts";
import { isScript } from "./state.ts";
import type { Steps } from "./steps.ts";

export interface Variable {
  name: string;
  value: string;
  /** Of the write. */
  step: number;
  /** Whether code around the running function declares it. */
  outer: boolean;
}

/** The running function's variables, and then the outer ones that it mentions, as last written. */
export function variablesAt(history: History, places: Places, at: number): Variable[] {
  const { steps } = history;
  const [top] = places.frames.newest(at, 1).items;
  const frame = top === undefined ? -1 : steps.id(top);
  const call = history.born.get(frame);
  if (call < 0) return [];
  const script = isScript(history, frame);
  const written = new Map([
    ...writtenBy(history, places.agent, frame, at),
    ...(script ? [] : mentionedBy(history, call, at)),
  ]);
  const variables = Array.from(written.values(), (step) => {
    const { name = "", scope = 0 } = steps.site(step);
    return { name, value: steps.text(step), step, outer: !script && scope !== steps.siteIndex(call) };
  });
  return variables.sort((a, b) => Number(a.outer) - Number(b.outer));
}

const keyOf = ({ scope = 0, name }: Site): string => `${scope} ${name}`;

/** The frame's own writes. One is left out once another may have gone to the same variable. */
function writtenBy(history: History, agent: number, frame: number, at: number): Map<string, number> {
  const { steps, writes, writers, born } = history;
  const written = new Map<string, number>();
  const end = countUpTo(writes, at);
  for (let i = countUpTo(writes, born.get(frame)); i < end; i++) {
    const [step, writer] = [writes[i] as number, writers[i] as number];
    const site = steps.site(step);
    const key = keyOf(site);
    const known = written.has(key) && steps.agent(step) === agent;
    if (writer === frame || (known && !site.scope)) written.set(key, step);
    else if (known && (born.get(writer) < 0 || steps.siteIndex(born.get(writer)) !== site.scope))
      written.delete(key);
  }
  return written;
}

/** The last writes to the outer variables that a called function mentions, of which only one can be meant. */
function mentionedBy({ steps }: History, call: number, at: number): Map<string, number> {
  const { source } = steps.site(call);
  const wanted = outerKeys(steps, steps.siteIndex(call));
  const written = new Map<string, number>();
  const calls = new Map<number, number>();
  for (let step = 0; step <= at && wanted.size > 0; step++) {
    if (steps.agent(step) !== steps.agent(call)) continue;
    const kind = steps.kind(step);
    if (kind === "call") calls.set(steps.siteIndex(step), (calls.get(steps.siteIndex(step)) ?? 0) + 1);
    if (kind === "write" && wanted.has(steps.site(step).name ?? "")) {
      const key = keyOf(steps.site(step));
      if (wanted.get(steps.site(step).name ?? "") === key) written.set(key, step);
    }
  }
  for (const [key, step] of written) {
    const site = steps.site(step);
    // What eval takes for a global may be its caller's variable.
    if (site.source !== source || (site.scope && calls.get(site.scope) !== 1)) written.delete(key);
  }
  return written;
}

/** A comment, a quoted string or a property's name, or else the name of a variable. */
const MENTION = /\/\/.*|\/\*[^*]*\*\/|"[^"\n]*"|'[^'\n]*'|(?<!\.)\.[\p{IDC}$]+|([\p{IDS}$_][\p{IDC}$]*)/gu;
/** How much of a function's text is searched. */
const REACH = 5000;

/** The key of each outer variable that a function mentions, by name, unless it is a block's and so may be one of many. */
function outerKeys({ header }: Steps, index: number): Map<string, string> {
  const { sites, sources } = header;
  const own = sites[index];
  const text = own && sources[own.source]?.text;
  if (!own || !text) return new Map();
  const code = text.slice(own.start, Math.min(own.end, own.start + REACH));
  const names = new Set(Array.from(code.matchAll(MENTION), ([, name]) => name));
  /** The length of the function that declares a variable, if that is or surrounds this one. */
  const extent = ({ scope }: Site): number | undefined => {
    const around = scope ? sites[scope] : undefined;
    if (!around) return Number.MAX_VALUE;
    return around.start <= own.start && own.end <= around.end ? around.end - around.start : undefined;
  };
  const nearest = new Map<string, { site: Site; size: number }>();
  for (const site of sites) {
    const { name } = site;
    // A function's site has a name too, but spans more than that.
    if (!name || !names.has(name) || site.source !== own.source || site.end - site.start !== name.length)
      continue;
    const size = extent(site) ?? Number.POSITIVE_INFINITY;
    const known = nearest.get(name)?.size ?? Number.POSITIVE_INFINITY;
    if (size < known || (size === known && nearest.has(name) && !site.sole))
      nearest.set(name, { site, size });
  }
  const outer = [...nearest].filter(([, { site }]) => site.sole && site.scope !== index);
  return new Map(outer.map(([name, { site }]) => [name, keyOf(site)]));
}
