// Reads the text of a note step, which mixes the engine's words with the snippet's own names and text.

/** A wording, and the snippet's texts that fill it. */
export interface Detail {
  form: "event" | "listener" | "page" | "more" | "holds" | "empty" | "without" | "attribute" | "plain";
  values: string[];
}

/** The event's type is any text, so it is the last mention of the words that counts. */
const DISPATCH = /^(.*) at (.*)$/s;
const LISTENER = /^(.*) listener on (.*)$/s;

const NODE = String.raw`[a-zA-Z][^\s#.;]*(?:#[^;]+?|\.\S+)?`;
const ATTRIBUTE = String.raw`[^\s=]+="(?:\\.|[^"\\])*"`;
/** The text that an element holds has no quotes around it, so it ends where another change begins. */
const END = String.raw`(?:$|; (?=and more$|the page(?:$|; )|${NODE} (?:holds |(?:is empty|without \S+|${ATTRIBUTE})(?:$|; ))))`;
const CHANGES: [Detail["form"], RegExp][] = (
  [
    ["page", "the page"],
    ["more", "and more"],
    ["attribute", `(${NODE}) (${ATTRIBUTE})`],
    ["holds", `(${NODE}) holds (.*?)`],
    ["empty", `(${NODE}) is empty`],
    ["without", String.raw`(${NODE}) without (\S+)`],
  ] as const
).map(([form, pattern]) => [form, new RegExp(`^${pattern}${END}`, "s")]);

/** The engine lists three changes at most. The patterns are slow on a long text. */
const LONGEST = 1000;

/** What a paint shows anew: see TakeChanges in engine/dom. */
function changes(text: string): Detail[] {
  if (text === "") return [];
  const found = CHANGES.flatMap(([form, pattern]) => {
    const [all, ...values] = pattern.exec(text) ?? [];
    return all ? [{ form, values, length: all.length }] : [];
  });
  // An id may have spaces, so a form can also match by taking another's words for part of one.
  const [first] = found.sort((a, b) => (a.values[0]?.length ?? 0) - (b.values[0]?.length ?? 0));
  if (!first) return [{ form: "plain", values: [text] }];
  return [{ form: first.form, values: first.values }, ...changes(text.slice(first.length))];
}

export function detailsOf(reason: string, text: string): Detail[] {
  if (text === "") return [];
  if (reason === "paint" && text.length <= LONGEST) return changes(text);
  const event = reason.startsWith("dispatch-") && DISPATCH.exec(text);
  if (event) return [{ form: "event", values: event.slice(1) }];
  const listener = reason.endsWith("-phase") && LISTENER.exec(text);
  return [listener ? { form: "listener", values: listener.slice(1) } : { form: "plain", values: [text] }];
}
