// Stands in front of event listeners, to see what input they get and what they throw.

import { obstacle, stir } from "./journal.ts";
import { reportNested } from "./output.ts";
import { type Arguments, apply, intercept } from "./patch.ts";

/** The user causes these, and the model knows of none: it gets only clicks. */
const UNSHARED_INPUT =
  /^(?:(?:mouse|pointer)(?:move|over|out|enter|leave)|key.*|touch.*|drag.*|dblclick|contextmenu|wheel|scroll|resize)$/;

/** By target, then by the snippet's callback, then by phase and type: as the DOM tells listeners apart. */
const all = new WeakMap<object, WeakMap<object, Map<string, EventListener>>>();

function listenersOf(target: object, callback: object): Map<string, EventListener> {
  const ofTarget = all.get(target) ?? new WeakMap();
  const ofCallback = ofTarget.get(callback) ?? new Map();
  all.set(target, ofTarget.set(callback, ofCallback));
  return ofCallback;
}

function keyOf(args: Arguments): string {
  return `${!!(typeof args[2] === "object" ? args[2]?.capture : args[2])} ${args[0]}`;
}

function watched(callback: EventListenerOrEventListenerObject): EventListener {
  return function (this: unknown, event: Event): void {
    stir();
    if (event.isTrusted && UNSHARED_INPUT.test(event.type)) obstacle("input", event.type);
    try {
      if (typeof callback === "function") apply(callback, this, [event]);
      else callback.handleEvent(event);
    } catch (thrown) {
      if (event.isTrusted && event instanceof ErrorEvent && event.target === globalThis) reportNested(thrown);
      throw thrown;
    }
  };
}

export function installListeners(): void {
  intercept(EventTarget.prototype, "addEventListener", (real, args, target) => {
    if (Object(args[1]) === args[1]) {
      const listeners = listenersOf(target ?? globalThis, args[1]);
      args[1] = listeners.get(keyOf(args)) ?? watched(args[1]);
      listeners.set(keyOf(args), args[1]);
    }
    return apply(real, undefined, args);
  });
  intercept(EventTarget.prototype, "removeEventListener", (real, args, target) => {
    if (Object(args[1]) === args[1]) {
      args[1] = listenersOf(target ?? globalThis, args[1]).get(keyOf(args)) ?? args[1];
    }
    return apply(real, undefined, args);
  });
}
