// The text behind a blob or data URL. A blob cannot be read synchronously, so its parts are kept.

import { apply, intercept, interceptNew } from "./patch.ts";

const urls = new Map<string, string | undefined>();

export function textOf(url: string): string | undefined {
  return urls.get(url) ?? textOfData(url);
}

export function trackBlobs(): void {
  const texts = new WeakMap<Blob, string>();
  interceptNew<Blob>("Blob", (real, args) => {
    const blob = apply(real, undefined, args);
    const parts: unknown = args[0];
    const textual = (part: unknown): boolean => typeof part === "string" || typeof part === "function";
    if (Array.isArray(parts) && parts.every(textual)) texts.set(blob, parts.join(""));
    return blob;
  });
  intercept(URL, "createObjectURL", (real, [blob]) => {
    const url = real(blob);
    urls.set(url, texts.get(blob));
    return url;
  });
  intercept(URL, "revokeObjectURL", (real, [url]) => {
    urls.delete(url);
    real(url);
  });
}

/** https://fetch.spec.whatwg.org/#data-url-processor */
function textOfData(url: string): string | undefined {
  const [, type, body] = /^\s*data:([^,]*),([^#]*)/is.exec(url) ?? [];
  if (type === undefined || body === undefined) return undefined;
  try {
    const text = decodeURIComponent(body.replace(/[\t\n\r]/g, "").replace(/%(?![\da-f]{2})/gi, "%25"));
    return /;\s*base64\s*$/i.test(type) ? decodeURIComponent(escape(atob(text))) : text;
  } catch {
    return undefined;
  }
}
