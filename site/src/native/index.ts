// The native lane: runs a snippet on the browser's own loop, and says when the run has ended. This
// directory imports no package, so that a Go program can embed and bundle it.
//
// The frame sets no timer of its own. The page polls it, which fetches its records and shows its guards
// that the event loop still turns. An idle frame is left asleep until it next sends something.

import { Holder } from "./frame.ts";
import type { Batch, Command, Cut, Entry, NativeState, Observation, Plan, Status } from "./types.ts";
import { isBatch } from "./validate.ts";

export type * from "./types.ts";

/** A run has ended once the frame has been idle for this long. */
const QUIET_MS = 60;
const POLL_MS = 20;
/** Until the snippet has begun, which it does on a poll. */
const QUICK_POLL_MS = 2;
/** Of a run that has its verdict but goes on. */
const SLOW_POLL_MS = 200;
/** A frame that has not answered by now is not allowed to run scripts. */
const START_MS = 10_000;
/** How long a frame that is out of sight is given to render. */
const HIDDEN_MS = 1500;
/** An endless snippet is left running for this long after its verdict. */
const ENCORE_MS = 60_000;
/** Above what the runtime ever sends. */
const MAX_RECORDS = 500_000;

export interface NativeOptions {
  /** Where frame.html is served. Without it the frame is a srcdoc, under the page's own policy. */
  frameUrl?: string | undefined;
  /** The frame's accessible name. */
  title?: string | undefined;
  /** Called when the state, the output, the clicks or `ending` have changed. */
  onChange(): void;
}

export class NativeRun {
  state: NativeState = { phase: "running" };
  /** The real clicks that no `@click` asked for. */
  readonly clicks: string[] = [];

  readonly #records: Entry[] = [];
  readonly #life = new AbortController();
  readonly #holder: Holder;
  #plan!: Plan;
  readonly #onChange: () => void;
  #port: MessagePort | undefined;
  #timer: number | undefined;
  #asleep = false;
  #halted = false;
  #prompted = 0;
  #onScreen = true;
  #wasHidden = false;
  #lastSeen = performance.now();
  #deadline = 0;
  #quiet: { activity: number; since: number } | undefined;

  /** Opens the frame. The snippet follows with `start`. */
  constructor(container: HTMLElement, options: NativeOptions) {
    this.#onChange = options.onChange;
    this.#holder = new Holder(container, options, this.#life.signal);
    const { frame } = this.#holder;
    const refused = ({ disposition, effectiveDirective, blockedURI }: SecurityPolicyViolationEvent): void => {
      const own = effectiveDirective === "frame-src" && frame.src !== "" && frame.src.startsWith(blockedURI);
      if (own && disposition === "enforce" && !this.#port) this.#cut("blocked");
    };
    addEventListener("securitypolicyviolation", refused, { signal: this.#life.signal });
    const observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
    });
    observer.observe(frame);
    this.#life.signal.addEventListener("abort", () => observer.disconnect());
  }

  start(plan: Plan): void {
    this.#plan = plan;
    if (this.state.phase === "cut") return;
    this.#schedule(() => this.#cut("blocked"), START_MS);
    this.#holder.fill(plan, (port) => {
      this.#port = port;
      port.onmessage = ({ data }) => this.#receive(data);
      this.#resume();
      this.#poll();
    });
  }

  /** Whether the run has ended, unless something happens in the quiet period. */
  get ending(): boolean {
    return this.#quiet !== undefined && this.#prompted >= this.#plan.clicks.length;
  }

  get observation(): Observation {
    const cut = this.state.phase === "cut" ? this.state.cause : null;
    return { records: this.#records, cut, enough: this.#plan?.enough ?? 0 };
  }

  /** Ends the snippet and removes its frame. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#life.abort();
    if (this.state.phase === "running" || this.state.phase === "waiting") this.#cut("stopped");
  }

  #send(command: Command): void {
    this.#port?.postMessage(command);
  }

  #schedule(step: () => void, delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, delay);
  }

  #enter(state: NativeState): void {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.#onChange();
  }

  #cut(cause: Cut): void {
    this.#enter({ phase: "cut", cause });
  }

  #resume(): void {
    this.#deadline = performance.now() + this.#plan.patience;
    this.#enter({ phase: "running" });
  }

  #poll(): void {
    const visible = this.#onScreen && !document.hidden;
    if (visible) this.#lastSeen = performance.now();
    else if (!this.#wasHidden) {
      this.#wasHidden = true;
      this.#records.push({ type: "obstacle", code: "hidden", detail: "" });
    }
    this.#send({ type: "poll", visible, loaded: document.readyState === "complete" });
    this.#schedule(() => this.#cut("silent"), this.#plan.countLimit + START_MS);
  }

  #receive(batch: unknown): void {
    if (this.#halted || this.#life.signal.aborted) return;
    if (!isBatch(batch) || this.#records.length + batch.records.length > MAX_RECORDS) {
      this.#cut("damaged");
      this.stop();
      return;
    }
    this.#keep(batch);
    if (this.#halted) return;
    if (this.#asleep) {
      this.#asleep = false;
      this.#resume();
      this.#poll();
    } else if (batch.status) this.#advance(batch.status);
  }

  #keep({ records }: Batch): void {
    let changed = false;
    for (const record of records) {
      this.#records.push(record);
      changed ||= record.type === "console" || record.type === "error" || record.type === "click";
      if (record.type === "click") {
        if (record.prompted) this.#prompted++;
        else this.clicks.push(record.selector);
        this.#deadline = performance.now() + this.#plan.patience;
      } else if (record.type === "halt") {
        this.#halted = true;
        clearTimeout(this.#timer);
        this.#cut(record.code);
      }
    }
    if (changed) this.#onChange();
  }

  #advance(status: Status): void {
    const now = performance.now();
    clearTimeout(this.#timer);
    if (!status.idle) this.#quiet = undefined;
    else if (this.#quiet?.activity !== status.activity) {
      this.#quiet = { activity: status.activity, since: now };
      this.#onChange();
    } else if (now - this.#quiet.since >= QUIET_MS) {
      const selector = this.#plan.clicks[this.#prompted];
      this.#asleep = true;
      this.#quiet = undefined;
      this.#send({ type: "sleep", activity: status.activity });
      this.#enter(selector === undefined ? { phase: "ended" } : { phase: "waiting", selector });
      return;
    }

    if (status.rendering && now - this.#lastSeen > HIDDEN_MS) this.#cut("hidden");
    else if (now + status.wait > this.#deadline + (status.idle ? START_MS : 0)) this.#cut("time");
    if (this.#plan.endless && now > this.#deadline + ENCORE_MS) {
      this.#halted = true;
      this.#send({ type: "halt" });
      return;
    }
    const untilQuiet = this.#quiet ? Math.ceil(this.#quiet.since + QUIET_MS - now) : POLL_MS;
    const delay = status.starting ? QUICK_POLL_MS : Math.min(untilQuiet, POLL_MS);
    this.#schedule(() => this.#poll(), this.state.phase === "cut" ? SLOW_POLL_MS : delay);
  }
}
