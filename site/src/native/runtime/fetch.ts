// fetch is the real one, on a blob that holds the declared response.

import type { Plan } from "../types.ts";
import { type Answer, addressOf, answerTo, isLocal } from "./answers.ts";
import { inFrame, intercept, interceptGetter, listen, whenSettled } from "./patch.ts";
import { arrive, expect, type Registration, release } from "./pending.ts";
import { after } from "./scheduling.ts";

const answers = new WeakMap<Response, Answer>();

/**
 * Passes on the outcome of a promise that the browser settles in a task of its own. That costs one
 * microtask, which nothing can overtake: the queue is empty when a task begins.
 */
function relay<T>(
  id: Registration,
  promise: Promise<T>,
  resolve: (value: T) => void,
  reject: (reason: unknown) => void,
): void {
  const pass =
    <V>(settle: (value: V) => void) =>
    (value: V): void => {
      arrive(id);
      settle(value);
    };
  whenSettled(promise, pass(resolve) as (value: unknown) => void, pass(reject));
}

function overrideResponses(): void {
  const fields: Record<string, (answer: Answer) => unknown> = {
    status: ({ status }) => status,
    statusText: ({ statusText }) => statusText,
    ok: ({ status }) => status < 300,
    url: ({ url }) => url,
  };
  for (const [name, read] of Object.entries(fields)) {
    interceptGetter(Response.prototype, name, (real, response) => {
      const answer = answers.get(response);
      return answer ? read(answer) : real();
    });
  }
  intercept(Response.prototype, "clone", (real, _, response) => {
    const copy = real();
    const answer = answers.get(response);
    if (answer) answers.set(copy, answer);
    return copy;
  });
}

const signals = new WeakMap<Answer, AbortSignal>();

function countBodyReads(): void {
  for (const name of ["text", "json", "arrayBuffer", "bytes", "blob", "formData"]) {
    intercept(Response.prototype, name, (real, _, response) => {
      const answer = answers.get(response);
      // A read that fails at once takes no task, so a relay would show.
      const signal = answer && signals.get(answer);
      if (!signal || signal.aborted || response.bodyUsed) return real();
      return new Promise((resolve, reject) => {
        listen(signal, "abort", () => reject(signal.reason));
        relay(expect("body"), real(), resolve, reject);
      });
    });
  }
}

export function installFetch(plan: Plan): void {
  overrideResponses();
  countBodyReads();
  intercept(globalThis.Navigator?.prototype, "sendBeacon", () => true); // nothing comes back from one
  intercept(globalThis, "fetch", (real, [input, init]) => {
    return new Promise<Response>((resolve, reject) => {
      const url = input instanceof Request ? input.url : String(input);
      // Nothing can be relative to a worker's blob URL.
      const request = new Request(
        inFrame || input instanceof Request ? input : new URL(url, "https://localhost/"),
        init,
      );
      const { signal } = request;
      signal.throwIfAborted();
      if (isLocal(url)) return relay(expect("fetch"), real(request), resolve, reject);

      const answer = answerTo(plan, request.method, url);
      const id = expect("fetch", answer.delay);
      signals.set(answer, signal);
      listen(signal, "abort", () => {
        release(id);
        reject(signal.reason);
      });
      const respond = (response: Response): void => {
        answers.set(response, answer);
        resolve(response);
      };
      after(answer.delay, () => {
        // The request is read here to keep it alive: its signal follows the snippet's only for so long.
        if (!request.signal.aborted) relay(id, real(addressOf(answer.body), { signal }), respond, reject);
      });
    });
  });
}
