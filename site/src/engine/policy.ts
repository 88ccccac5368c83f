import type { FromWorker } from "./protocol.ts";

/** A violation is reported in a task of its own, which may come after the failure that it explains. */
const REPORT_MS = 1000;

/** Finds out what a content security policy lacks, if one keeps the engine from starting. */
export class PolicyWatch {
  /** The start of a worker's script, since the page does not hear of a worker's violations. */
  static readonly RELAY = `addEventListener("securitypolicyviolation", (e) => e.disposition === "enforce" &&
    postMessage({ type: "violation", directive: e.effectiveDirective, blocked: e.blockedURI }))`;

  readonly #life = new AbortController();
  readonly #origin: string;
  readonly #needed: Promise<string | undefined>;
  #settle!: (needed?: string) => void;

  /** `origin` is where the engine's files are. */
  constructor(origin: string) {
    this.#origin = origin;
    this.#needed = new Promise((resolve) => {
      this.#settle = resolve;
    });
    const violated = ({
      disposition,
      effectiveDirective,
      blockedURI,
    }: SecurityPolicyViolationEvent): void => {
      if (disposition !== "enforce") return;
      if (effectiveDirective === "worker-src" && blockedURI.startsWith("blob"))
        this.#settle("worker-src blob:");
      if (effectiveDirective === "require-trusted-types-for") this.#settle("no require-trusted-types-for");
    };
    addEventListener("securitypolicyviolation", violated, { signal: this.#life.signal });
  }

  hear(worker: Worker): void {
    const relayed = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.type !== "violation") return;
      const source = data.blocked.endsWith("eval") ? "'wasm-unsafe-eval'" : this.#origin;
      this.#settle(`${data.directive.replace("-elem", "")} ${source}`);
    };
    worker.addEventListener("message", relayed, { signal: this.#life.signal });
  }

  /** After a failure: the directive that the policy needs, if the policy was the cause. */
  needed(): Promise<string | undefined> {
    setTimeout(this.#settle, REPORT_MS);
    return this.#needed;
  }

  end(): void {
    this.#life.abort();
  }
}
