import type { Kind } from "../engine/types.ts";

export interface Snippet {
  code: string;
  host: string;
  kind: Kind;
}

export const KINDS: readonly Kind[] = ["js", "mjs", "html"];
export const HOSTS: readonly string[] = [
  "chrome",
  "firefox",
  "html",
  "chrome72",
  "textbook",
  "node",
  "node10",
];

export function isNode(host: string): boolean {
  return host === "node" || host === "node10";
}

/** What a script that uses `document` needs in order to show something, or to hear a click. */
const DRAWS = /append|prepend|insert|replace|after|before|inner|outer|text|style|write|listen|\bon\w+\s*=/i;

/** Whether there may be something to see in the snippet's frame. */
export function hasPage({ kind, code }: Snippet): boolean {
  return kind === "html" || code.includes("@click") || (/\bdocument\b/.test(code) && DRAWS.test(code));
}

/** The host that models this browser. Every browser on iOS is Safari underneath, and names neither. */
export function ownHost(): string {
  if (navigator.userAgent.includes("Firefox/")) return "firefox";
  return navigator.userAgent.includes("Chrome/") ? "chrome" : "html";
}

export function sameSnippet(a: Snippet | undefined, b: Snippet): boolean {
  return a?.code === b.code && a.host === b.host && a.kind === b.kind;
}

/** Checks the fields of a snippet that was stored or sent. */
export function asSnippet(fields: Record<string, unknown>): Snippet | undefined {
  const { code } = fields;
  const host = HOSTS.find((known) => known === fields.host);
  const kind = KINDS.find((known) => known === fields.kind);
  return typeof code === "string" && host && kind ? { code, host, kind } : undefined;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
