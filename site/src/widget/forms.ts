// The three ways to put a snippet in a post, as text to paste.

import { encodeLink } from "../view/page/link.ts";
import type { Snippet } from "../view/snippet.ts";

export const FORMS = ["script", "iframe", "link"] as const;
export type Form = (typeof FORMS)[number];

export interface Embedding {
  snippet: Snippet;
  /** Counts from 0. */
  step: number;
  /** Further attributes of the widget. */
  attributes: Record<string, string>;
  /** The address of the playground. */
  site: string;
  title: string;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "{": "&#123;" };

/** A brace would start a tag in the template languages of blog generators. */
function escaped(text: string): string {
  return text.replace(/[&<>]|\{(?=[{%#])/g, (character) => ENTITIES[character] as string);
}

function startTag(name: string, attributes: Record<string, string>): string {
  const list = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escaped(value).replaceAll('"', "&quot;")}"` : ` ${key}`,
  );
  return `<${name}${list.join("")}>`;
}

/** The widget alone. The blank lines make Markdown leave the code as it is. */
export function widgetMarkup({ snippet: { code, host, kind }, step, attributes }: Embedding): string {
  const all = {
    host,
    ...(kind !== "js" && { kind }),
    ...(step > 0 && { step: `${step + 1}` }),
    ...attributes,
  };
  return `${startTag("twin-loop", all)}\n\n<pre><code>${escaped(code.trimEnd())}</code></pre>\n\n</twin-loop>`;
}

export async function formText(form: Form, embedding: Embedding): Promise<string> {
  const { snippet, step, attributes, site, title } = embedding;
  const at = (path: string): string => new URL(path, site).href;
  if (form === "script")
    return `${startTag("script", { type: "module", src: at("twinloop.js") })}</script>\n\n${widgetMarkup(embedding)}`;
  const { compare, ...others } = attributes;
  const fragment = await encodeLink({ ...snippet, step, compare });
  if (form === "link") return at(`#${fragment}`);
  const src = at(`embed.html#${[fragment, `${new URLSearchParams(others)}`].filter(Boolean).join("&")}`);
  const height = `${720 + Math.min(snippet.code.split("\n").length * 21, 336)}`;
  return `${startTag("iframe", { src, title, loading: "lazy", width: "100%", height, style: "border: 0" })}</iframe>`;
}
