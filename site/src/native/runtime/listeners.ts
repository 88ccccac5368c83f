// Numbers event listeners, and records each call.

import { obstacle } from "./journal.ts";
import { reportNested } from "./output.ts";
import { type Arguments, apply, intercept } from "./patch.ts";
import { fire, register } from "./pending.ts";

/** The user causes these, and the model knows of none: it gets only clicks. */
const UNSHARED_INPUT =
  /^(?:(?:mouse|pointer)(?:move|over|out|enter|leave)|key.*|touch.*|drag.*|dblclick|contextmenu|wheel|scroll|resize)$/;

interface Numbered {
  id: number;
  listener: EventListener;
}

/** By target, then by the snippet's callback, then by phase and type: as the DOM tells listeners apart. */
const all = new WeakMap<object, WeakMap<object, Map<string, Numbered>>>();

function listenersOf(target: object, callback: object): Map<string, Numbered> {
  const ofTarget = all.get(target) ?? new WeakMap();
  const ofCallback = ofTarget.get(callback) ?? new Map();
  all.set(target, ofTarget.set(callback, ofCallback));
  return ofCallback;
}

function keyOf(args: Arguments): string {
  return `${!!(typeof args[2] === "object" ? args[2]?.capture : args[2])} ${args[0]}`;
}

function numbered(callback: EventListenerOrEventListenerObject): Numbered {
  const entry = {
    id: 0,
    listener(this: unknown, event: Event): void {
      fire(entry.id);
      if (event.isTrusted && UNSHARED_INPUT.test(event.type)) obstacle("input", event.type);
      try {
        if (typeof callback === "function") apply(callback, this, [event]);
        else callback.handleEvent(event);
      } catch (thrown) {
        if (event.isTrusted && event instanceof ErrorEvent && event.target === globalThis)
          reportNested(thrown);
        throw thrown;
      }
    },
  };
  return entry;
}

export function installListeners(): void {
  intercept(EventTarget.prototype, "addEventListener", (real, args, target) => {
    if (Object(args[1]) === args[1]) {
      const listeners = listenersOf(target ?? globalThis, args[1]);
      const entry = listeners.get(keyOf(args)) ?? numbered(args[1]);
      listeners.set(keyOf(args), entry);
      entry.id = register("listener");
      args[1] = entry.listener;
    }
    return apply(real, undefined, args);
  });
  intercept(EventTarget.prototype, "removeEventListener", (real, args, target) => {
    if (Object(args[1]) === args[1]) {
      args[1] = listenersOf(target ?? globalThis, args[1]).get(keyOf(args))?.listener ?? args[1];
    }
    return apply(real, undefined, args);
  });
}
