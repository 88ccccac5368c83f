// The simulated network. This follows Set.Answer in engine/directive.

import type { Plan } from "../types.ts";

export interface Answer {
  url: string;
  delay: number;
  status: number;
  statusText: string;
  text: string;
  /** Undefined for a network error. */
  body: Blob | undefined;
}

const { createObjectURL, revokeObjectURL } = URL;

/** Whether a URL is answered by the browser itself. */
export function isLocal(url: string): boolean {
  return /^\s*(?:blob|data):/i.test(url);
}

function within(text: string | null, least: number, most: number): number | undefined {
  const value = /^[+-]?\d+$/.test(text ?? "") ? Number(text) : Number.NaN;
  return value >= least && value <= most ? value : undefined;
}

export function answerTo({ responses, statusTexts }: Plan, method: string, url: string): Answer {
  const query = new URLSearchParams(/^[^#?]*\?([^#]*)/.exec(url)?.[1]);
  const declared = responses.find(({ pattern }) => pattern === "*" || url.includes(pattern));
  const status = declared?.status ?? within(query.get("status"), 200, 599) ?? 200;
  const empty = method.toUpperCase() === "HEAD" || [204, 205, 304].includes(status);
  const text = empty ? "" : (declared?.body ?? '{"ok":true}');
  return {
    url,
    delay: declared?.delay ?? within(query.get("delay"), 0, 2 ** 31 - 1) ?? 50,
    status,
    statusText: statusTexts[status] ?? "",
    text,
    body: declared?.fail ? undefined : new Blob([text], { type: declared?.type ?? "application/json" }),
  };
}

/** Returns a URL from which the browser's own loader gets a body, or without one a network error. */
export function addressOf(body: Blob | undefined): string {
  const url = createObjectURL(body ?? new Blob());
  if (!body) revokeObjectURL(url);
  return url;
}
