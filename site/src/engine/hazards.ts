// What the Go program calls to let the page survive an operation that never ends. See engine/watch/worker.go.

import type { FromWorker } from "./protocol.ts";

/** Returns those functions, for one call. */
export function hazards(send: (message: FromWorker) => void): object {
  return {
    report: (run: number, step: number, exact: boolean): void =>
      send({ type: "report", report: { run, step, exact } }),

    /**
     * The model matches most regular expressions in linear time, where a browser may backtrack for years,
     * and no guard can stop it. So the worker, which can be ended, first tries each on the browser's own.
     */
    search(pattern: string, flags: string, text: string): void {
      try {
        text.replace(new RegExp(pattern, flags.replace("y", "")), "");
      } catch {
        // The browser refuses it, and will in the frame too.
      }
    },
  };
}
