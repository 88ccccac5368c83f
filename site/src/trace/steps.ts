import type { Header, Site, Term } from "../engine/types.ts";

/** The version of engine/trace's binary format that this decoder reads. */
const VERSION = 1;
export const STEP_SIZE = 32;

const KINDS = [
  "statement",
  "write",
  "busy",
  "call",
  "return",
  "suspend",
  "resume",
  "wait",
  "enqueue",
  "cancel",
  "start",
  "end",
  "promise",
  "react",
  "adopt",
  "fulfill",
  "reject",
  "phase",
  "note",
  "print",
  "error",
  "stop",
] as const;

export type StepKind = (typeof KINDS)[number];

const NO_TERM: Term = { code: "", text: "" };
const NOWHERE: Site = { source: 0, start: 0, end: 0, line: 0, column: 0 };

/** Reads the fields of binary steps in place. engine/trace says what each one holds. */
export class Steps {
  readonly header: Header;
  readonly length: number;
  readonly #view: DataView;
  readonly #kinds: StepKind[];

  constructor(header: Header, bytes: ArrayBuffer) {
    if (header.version !== VERSION)
      throw new Error(`The trace has version ${header.version}, not ${VERSION}.`);
    if (bytes.byteLength !== header.length * STEP_SIZE) throw new Error("The trace is incomplete.");
    this.header = header;
    this.length = header.length;
    this.#view = new DataView(bytes);
    this.#kinds = header.kinds.map((name) => KINDS.find((kind) => kind === name) ?? "note");
  }

  #byte(step: number, offset: number): number {
    return this.#view.getUint8(step * STEP_SIZE + offset);
  }

  #int(step: number, offset: number): number {
    return this.#view.getInt32(step * STEP_SIZE + offset, true);
  }

  /** Virtual milliseconds. */
  time(step: number): number {
    return this.#view.getFloat64(step * STEP_SIZE, true);
  }

  kind(step: number): StepKind {
    return this.#kinds[this.#byte(step, 8)] ?? "note";
  }

  reason(step: number): Term {
    return this.header.reasons[this.#byte(step, 9)] ?? NO_TERM;
  }

  queue(step: number): Term {
    return this.header.queues[this.#byte(step, 10)] ?? NO_TERM;
  }

  agent(step: number): number {
    return this.#byte(step, 11);
  }

  siteIndex(step: number): number {
    return this.#int(step, 12);
  }

  site(step: number): Site {
    return this.header.sites[this.siteIndex(step)] ?? NOWHERE;
  }

  /** The earlier step that led to this one, or -1. */
  cause(step: number): number {
    const cause = this.#int(step, 16);
    return cause < step ? cause : -1;
  }

  id(step: number): number {
    return this.#int(step, 20);
  }

  ref(step: number): number {
    return this.#int(step, 24);
  }

  text(step: number): string {
    return this.header.texts[this.#int(step, 28)] ?? "";
  }

  /** The start of the code at a site, on one line. */
  excerpt(site: Site, length = 60): string {
    const source = this.header.sources[site.source]?.text ?? "";
    const end = Math.min(site.end, site.start + length * 4);
    const text = source.slice(site.start, end).replace(/\s+/g, " ").trim();
    return text.length > length || end < site.end ? `${text.slice(0, length).replace(/\p{Cs}/u, "")}…` : text;
  }
}
