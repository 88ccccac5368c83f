// The simulated network. This follows Set.Answer in engine/directive.

import type { DeclaredResponse } from "../types.ts";

export interface Answer {
  url: string;
  delay: number;
  status: number;
  statusText: string;
  /** Undefined for a network error. */
  body: Blob | undefined;
}

const PHRASES: Record<number, string> = {
  200: "OK",
  201: "Created",
  202: "Accepted",
  204: "No Content",
  301: "Moved Permanently",
  302: "Found",
  304: "Not Modified",
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  408: "Request Timeout",
  409: "Conflict",
  429: "Too Many Requests",
  500: "Internal Server Error",
  502: "Bad Gateway",
  503: "Service Unavailable",
  504: "Gateway Timeout",
};

const { createObjectURL, revokeObjectURL } = URL;

/** Whether a URL is answered by the browser itself. */
export function isLocal(url: string): boolean {
  return /^\s*(?:blob|data):/i.test(url);
}

function within(text: string | null, least: number, most: number): number | undefined {
  const value = /^[+-]?\d+$/.test(text ?? "") ? Number(text) : Number.NaN;
  return value >= least && value <= most ? value : undefined;
}

export function answerTo(responses: DeclaredResponse[], method: string, url: string): Answer {
  const query = new URLSearchParams(/^[^#?]*\?([^#]*)/.exec(url)?.[1]);
  const declared = responses.find(({ pattern }) => pattern === "*" || url.includes(pattern));
  const status = declared?.status ?? within(query.get("status"), 200, 599) ?? 200;
  const empty = method.toUpperCase() === "HEAD" || [204, 205, 304].includes(status);
  const text = empty ? "" : (declared?.body ?? '{"ok":true}');
  return {
    url,
    delay: declared?.delay ?? within(query.get("delay"), 0, 2 ** 31 - 1) ?? 50,
    status,
    statusText: PHRASES[status] ?? "",
    body: declared?.fail ? undefined : new Blob([text], { type: declared?.type ?? "application/json" }),
  };
}

/** Returns a URL from which the browser's own loader gets a body, or without one a network error. */
export function addressOf(body: Blob | undefined): string {
  const url = createObjectURL(body ?? new Blob());
  if (!body) revokeObjectURL(url);
  return url;
}
