// XMLHttpRequest is the real one, on a blob that holds the declared response. The real request is held
// back for the response's delay. Only loadstart, which send() fires at once, is dispatched from here.

import type { Plan } from "../types.ts";
import { type Answer, addressOf, answerTo, isLocal } from "./answers.ts";
import { obstacle, stir } from "./journal.ts";
import { apply, intercept, interceptGetter, interceptNew, listen, now, uncurry } from "./patch.ts";
import { expect, type Registration, release } from "./pending.ts";
import { after } from "./scheduling.ts";

interface Exchange {
  /** Undefined if the browser itself answers. */
  answer: Answer | undefined;
  async: boolean;
  id?: Registration;
  stage: "opened" | "held" | "sent";
  timedOut: boolean;
  /** Firefox remembers an abort between open and send, unless the request is opened again. */
  abortedEarly?: boolean;
}

const { prototype } = XMLHttpRequest;
const open: (xhr: XMLHttpRequest, method: string, url: string, async: boolean) => void = uncurry(
  prototype.open,
);
const send = uncurry(prototype.send);
const abort = uncurry(prototype.abort);
const dispatch = uncurry(prototype.dispatchEvent);
const exchanges = new WeakMap<XMLHttpRequest, Exchange>();

function sendForReal(xhr: XMLHttpRequest, exchange: Exchange, body: Blob | undefined): void {
  exchange.stage = "sent";
  open(xhr, "GET", addressOf(body), exchange.async); // fires nothing, as the request is open already
  if (exchange.abortedEarly) abort(xhr);
  send(xhr);
}

function watch(xhr: XMLHttpRequest): void {
  const on = (type: string, listener: (exchange: Exchange, event: Event) => void): void => {
    const filter = (event: Event): void => {
      const exchange = exchanges.get(xhr);
      if (exchange && event.isTrusted) listener(exchange, event);
    };
    listen(xhr, type, filter, true);
  };
  on("loadstart", ({ answer }, event) => answer && event.stopImmediatePropagation());
  on("readystatechange", ({ id }) => {
    if (xhr.readyState > 1) stir();
    if (xhr.readyState === 4) release(id);
  });
  on("error", ({ timedOut }, event) => {
    if (!timedOut) return;
    event.stopImmediatePropagation();
    dispatch(xhr, new ProgressEvent("timeout"));
  });
}

function hold(xhr: XMLHttpRequest, exchange: Exchange, answer: Answer): void {
  exchange.stage = "held";
  if (!exchange.async) {
    for (const end = now() + answer.delay; now() < end; );
    sendForReal(xhr, exchange, answer.body);
    return;
  }
  const late = xhr.timeout > 0 && xhr.timeout < answer.delay;
  after(late ? xhr.timeout : answer.delay, () => {
    if (exchanges.get(xhr) !== exchange || exchange.stage !== "held") return;
    exchange.timedOut = late;
    sendForReal(xhr, exchange, late ? undefined : answer.body);
  });
  dispatch(xhr, new ProgressEvent("loadstart"));
}

export function installXHR(plan: Plan): void {
  interceptNew<XMLHttpRequest>("XMLHttpRequest", (real) => {
    const xhr = real();
    watch(xhr);
    return xhr;
  });

  intercept(prototype, "open", (real, args, xhr) => {
    if (args.length < 2) return apply(real, undefined, args);
    const url = String(args[1]);
    const answer = isLocal(url) ? undefined : answerTo(plan, String(args[0]), url);
    const async = args.length < 3 || !!args[2];
    release(exchanges.get(xhr)?.id);
    exchanges.set(xhr, { answer, async, stage: "opened", timedOut: false });
    return real(args[0], answer ? addressOf(undefined) : url, async);
  });

  intercept(prototype, "send", (real, args, xhr) => {
    const exchange = exchanges.get(xhr);
    if (exchange?.stage === "held")
      throw new DOMException("The object's state must be OPENED.", "InvalidStateError");
    if (exchange?.stage !== "opened") return apply(real, undefined, args);
    const { answer } = exchange;
    exchange.id = expect(
      "XMLHttpRequest",
      Math.min(answer?.delay ?? 0, xhr.timeout || Number.POSITIVE_INFINITY),
    );
    try {
      if (answer) return hold(xhr, exchange, answer);
      exchange.stage = "sent";
      return apply(real, undefined, args);
    } finally {
      if (!exchange.async) release(exchange.id);
    }
  });

  // A request for a blob sends no body.
  interceptGetter(prototype, "upload", (real) => {
    obstacle("sandbox", "XMLHttpRequest.upload");
    return real();
  });

  intercept(prototype, "abort", (real, _, xhr) => {
    const exchange = exchanges.get(xhr);
    // Only a request that has been sent fires the events of an abort.
    if (exchange?.stage === "held") sendForReal(xhr, exchange, new Blob());
    if (exchange?.stage === "opened") exchange.abortedEarly = true;
    release(exchange?.id);
    real();
  });

  for (const [name, field] of [
    ["status", "status"],
    ["statusText", "statusText"],
    ["responseURL", "url"],
  ] as const) {
    interceptGetter(prototype, name, (real, xhr) => {
      const answer = exchanges.get(xhr)?.answer;
      const value = real();
      return answer && value ? answer[field] : value;
    });
  }
}
