// The model matches most regular expressions in linear time, where a browser may backtrack for years, and
// no guard can stop it. So the engine's worker, which can be ended, first tries each on the browser's own.

import type { FromWorker } from "./protocol.ts";

/** No search of a shorter text takes long. */
const SHORT = 16;
/** Each announcement costs the page a task. Later searches are left to the watchdog. */
const MOST_ANNOUNCED = 1000;

/** Returns the functions that the Go program calls around each search, during one call. */
export function trials(send: (message: FromWorker) => void, stuck: string[]): object {
  let last: string[] = [];
  let announced = 0;
  let open = false;

  /** Returns true for a search that has outlasted an earlier worker. */
  function begin(pattern: string, flags: string, text: string): true | undefined {
    if (text.length < SHORT || (last[0] === pattern && last[1] === text)) return;
    const search = JSON.stringify([pattern, text.length, text.slice(0, SHORT), text.slice(-SHORT)]);
    if (stuck.includes(search)) return true;
    last = [pattern, text];
    open = announced++ < MOST_ANNOUNCED;
    if (open) send({ type: "search", search });
    try {
      text.replace(new RegExp(pattern, flags.replace("y", "")), "");
    } catch {
      // The browser refuses it, and will in the frame too.
    }
    return undefined;
  }

  function end(): void {
    if (open) send({ type: "search", search: null });
    open = false;
  }

  return { begin, end };
}
