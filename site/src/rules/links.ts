// Where each reason and queue of engine/trace is laid down. A browser's own habit links to the rule
// that leaves it the choice.

const HTML = "https://html.spec.whatwg.org/multipage/";
const WEB = `${HTML}webappapis.html#`;
const TIMERS = `${HTML}timers-and-user-prompts.html#`;
const MESSAGING = `${HTML}web-messaging.html#`;
const DOM = "https://dom.spec.whatwg.org/#";
const ES = "https://tc39.es/ecma262/#sec-";
const SCHEDULING = "https://wicg.github.io/scheduling-apis/#sec-";
/** The release that the model follows. Later ones move sections to other pages. */
const NODE = "https://nodejs.org/docs/latest-v24.x/api/";
const GUIDE = "https://nodejs.org/learn/asynchronous-work/event-loop-timers-and-nexttick#";
const LIBUV = "https://docs.libuv.org/en/v1.x/design.html#";

/** The codes that each address explains. A queue's code is written `queue.CODE`. */
const RULES: Record<string, string> = {
  [`${ES}jobs`]: "next-statement busy-wait counted-loop job-done",
  [`${ES}putvalue`]: "assigned",
  [`${ES}runtime-semantics-scriptevaluation`]: "script",
  [`${ES}execution-contexts`]: "called finished resumed",
  "https://tc39.es/ecma262/#await": "awaits await-promise await-reaction three-tick-await",
  [`${ES}generatoryield`]: "yields",
  [`${ES}promise-executor`]: "new-promise",
  [`${ES}promise.prototype.then`]: "then-promise",
  [`${ES}async-functions-abstract-operations-async-function-start`]: "async-promise",
  [`${ES}properties-of-the-promise-constructor`]: "combined-promise",
  [`${ES}asyncgeneratorenqueue`]: "request-promise",
  [`${ES}asyncfromsynciteratorcontinuation`]: "from-sync-promise",
  [`${ES}performpromisethen`]: "still-pending",
  [`${ES}createresolvingfunctions`]: "follows-thenable",
  [`${ES}triggerpromisereactions`]: "settled",
  [`${ES}newpromisereactionjob`]: "reaction pass-through",
  [`${ES}newpromiseresolvethenablejob`]: "thenable-job",
  [`${ES}host-promise-rejection-tracker`]: "unhandled-rejection",
  "https://console.spec.whatwg.org/#logger": "log warn error",

  [`${WEB}event-loop-processing-model`]:
    "only-task oldest-task highest-priority won-race others-late timers-in-a-row timer-batch",
  [`${WEB}perform-a-microtask-checkpoint`]: "microtask-checkpoint oldest-microtask queue.microtask",
  [`${WEB}update-the-rendering`]: "render-frame paint resized queue.rendering",
  [`${WEB}rendering-opportunity`]: "frame-waits frame-due frame-at-once render-after-input render-always",
  [`${WEB}user-interaction-task-source`]: "user-input input-waits queue.input",
  [`${WEB}dom-manipulation-task-source`]: "dom-task browser-works queue.dom",
  [`${WEB}networking-task-source`]: "network-answers queue.network",
  [`${WEB}run-a-classic-script`]: "script-queued",
  [`${WEB}run-a-module-script`]: "module-failed",
  [`${WEB}runtime-script-errors`]: "uncaught",
  [`${WEB}unhandled-promise-rejections`]: "rejections-task handled-late",
  [`${TIMERS}timer-initialisation-steps`]:
    "timer-waits timer-clamped timer-minimum interval-repeats timer-due zero-timer zero-timer-posted zero-timer-overtakes",
  [`${TIMERS}timers`]: "task-cancelled queue.timer",
  [`${TIMERS}microtask-queuing`]: "queue-microtask",
  [`${TIMERS}simple-dialogs`]: "dialog",
  [`${HTML}imagebitmap-and-animations.html#animation-frames`]:
    "frame-requested frame-callback queue.animation-frame",
  [`${HTML}parsing.html#the-end`]: "page-loads",
  [`${HTML}parsing.html#overview-of-the-parsing-model`]: "parser-continues queue.script",
  [`${MESSAGING}message-ports`]:
    "message-posted message-held message-travels message-arrives receiver-closed queue.message",
  [`${HTML}workers.html#run-a-worker`]: "worker-starts",

  [`${DOM}concept-event-dispatch`]: "capture-phase target-phase bubble-phase",
  [`${WEB}clean-up-after-running-script`]: "dispatch-from-script dispatch-from-loop",
  [`${DOM}queue-a-mutation-observer-compound-microtask`]: "mutation-observers",
  "https://drafts.csswg.org/cssom-view/#dom-element-getboundingclientrect": "forced-layout",
  "https://w3c.github.io/IntersectionObserver/#queue-intersection-observer-task": "intersected intersections",
  "https://w3c.github.io/requestidlecallback/#idle-periods": "idle-waits idle-period queue.idle-callback",
  [`${SCHEDULING}scheduler`]: "task-posted queue.scheduler",
  [`${SCHEDULING}task-priorities`]: "yield-posted",
  "https://fetch.spec.whatwg.org/#fetch-method": "request-sent",
  "https://fetch.spec.whatwg.org/#concept-body-consume-body": "body-read queue.body",
  "https://xhr.spec.whatwg.org/#the-send()-method": "sync-request",

  [`${GUIDE}event-loop-explained`]: "node-main",
  [`${GUIDE}timers`]: "phase-timers node-timer-due earliest-timer-list same-timer-list queue.node-timers",
  [`${GUIDE}pending-callbacks`]: "phase-pending",
  [`${GUIDE}poll`]: "phase-poll poll-sleeps request-done queue.node-poll",
  [`${GUIDE}check`]: "phase-check",
  [`${GUIDE}close-callbacks`]: "phase-close handle-closing handle-closed queue.node-close",
  [`${LIBUV}file-i-o`]: "in-thread-pool request-finished request-goes-on",
  "https://github.com/nodejs/node/pull/22842": "node10-same-batch",
  [`${NODE}process.html#processnexttickcallback-args`]: "tick-queued oldest-tick queue.next-tick",
  [`${NODE}process.html#when-to-use-queuemicrotask-vs-processnexttick`]:
    "drain-ticks node-main-module module-loader",
  [`${NODE}process.html#event-beforeexit`]: "before-exit",
  [`${NODE}process.html#event-exit`]: "process-exits",
  [`${NODE}process.html#process-events`]: "queue.node-process",
  [`${NODE}process.html#event-uncaughtexception`]: "uncaught-listener",
  [`${NODE}process.html#event-unhandledrejection`]: "node-rejection-event",
  [`${NODE}process.html#event-warning`]: "node-warning",
  [`${NODE}process.html#a-note-on-process-io`]: "first-write",
  [`${NODE}timers.html#settimeoutcallback-delay-args`]: "node-timer-set",
  [`${NODE}timers.html#timeoutrefresh`]: "node-timer-restarted",
  [`${NODE}timers.html#setimmediatecallback-args`]: "immediate-queued oldest-immediate queue.node-immediates",
  [`${NODE}timers.html#cancelling-timers`]: "node-cleared",
  [`${NODE}worker_threads.html#class-messageport`]: "node-message-posted node-message",
};

const SOURCES: [prefix: string, name: string][] = [
  [HTML, "HTML"],
  [DOM, "DOM"],
  ["https://tc39.es/", "ECMAScript"],
  ["https://console.", "Console"],
  ["https://fetch.", "Fetch"],
  ["https://xhr.", "XMLHttpRequest"],
  ["https://drafts.csswg.org/", "CSSOM View"],
  ["https://w3c.github.io/", "W3C"],
  [SCHEDULING, "WICG"],
  [LIBUV, "libuv"],
  ["https://nodejs.org/", "Node.js"],
  ["https://github.com/nodejs/", "Node.js"],
];

export interface RuleLink {
  href: string;
  /** The name of the standard or project. */
  source: string;
}

export const LINKS = new Map<string, RuleLink>(
  Object.entries(RULES).flatMap(([href, codes]) => {
    const source = SOURCES.find(([prefix]) => href.startsWith(prefix))?.[1] ?? "";
    return codes.split(" ").map((code) => [code, { href, source }] as const);
  }),
);
