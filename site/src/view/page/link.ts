import { asSnippet, fromBase64, HOSTS, type Snippet } from "../snippet.ts";

const VERSION = "1";
/** The engine takes no larger source. */
export const MAX_SOURCE_BYTES = 1 << 20;

export interface Link extends Snippet {
  step: number;
  /** The second host. */
  compare?: string | undefined;
  /** Of the run that the step is in, if that is not the predicted one. */
  schedule?: number[] | undefined;
}

export type LinkFault = "newer" | "damaged" | "large";

/**
 * The fragment is `v=1&host=…&kind=…&step=…&code=…`, with the code in UTF-8, zlib and base64url, and
 * perhaps `compare=…` and `schedule=0.2.1` before the code.
 */
export async function encodeLink({ code, host, kind, step, compare, schedule }: Link): Promise<string> {
  const packed = await new Response(
    new Blob([code]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const base64url = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fields = { v: VERSION, host, kind, step: String(step + 1), compare, schedule: schedule?.join(".") };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return new URLSearchParams([...given, ["code", base64url]]).toString();
}

/** Reads a fragment. One that is not a link at all gives undefined. */
export async function decodeLink(fragment: string): Promise<Link | LinkFault | undefined> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v")) return undefined;
  if (fields.get("v") !== VERSION) return Number(fields.get("v")) > Number(VERSION) ? "newer" : "damaged";
  try {
    const snippet = asSnippet({
      code: await (await inflate(fields.get("code") ?? "", MAX_SOURCE_BYTES)).text(),
      host: fields.get("host"),
      kind: fields.get("kind"),
    });
    const step = Math.max(Number(fields.get("step") ?? 1) - 1, 0);
    const compare = HOSTS.find((host) => host === fields.get("compare"));
    const schedule = fields.get("schedule")?.split(".").map(Number);
    const sound =
      [step, ...(schedule ?? [])].every(Number.isSafeInteger) && (compare || !fields.has("compare"));
    return snippet && sound ? { ...snippet, step, compare, schedule } : "damaged";
  } catch (error) {
    return error instanceof RangeError ? "large" : "damaged";
  }
}

/** Undoes base64url and zlib. It throws a RangeError past `limit` bytes. */
export async function inflate(base64url: string, limit: number): Promise<Blob> {
  if (base64url.length > 2 * limit) throw new RangeError("The data is too large.");
  const packed = fromBase64(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new RangeError("The data is too large.");
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
