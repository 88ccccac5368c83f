// The frame is at about:srcdoc, where only the fragment can change. The history and its events are the real
// ones; each entry's state also holds the address that the snippet sees.

import { obstacle } from "./journal.ts";
import { apply, inFrame, intercept, interceptGetter, listen, uncurry } from "./patch.ts";
import { expect, release } from "./pending.ts";
import { after } from "./scheduling.ts";

/** As in engine/web/scope. */
export const ORIGIN = "https://example.test";
/** How long the browser is given to step through the history. */
const STEP_MS = 3000;
const PARTS = ["href", "origin", "protocol", "host", "hostname", "port", "pathname", "search"];

interface Stamped {
  __twinloop: string;
  state: unknown;
}

/** The address without its fragment. */
let place = `${ORIGIN}/`;

const withoutFragment = (url: string): string => url.replace(/#.*/s, "");
const fragmentOf = (url: string): string => url.slice(withoutFragment(url).length);
const address = (): string => place + fragmentOf(location.href);

const standIn = new Proxy(Object.create(globalThis.Location?.prototype ?? null), {
  get(_, key) {
    if (key === "toString") return address;
    return PARTS.includes(key as string) ? Reflect.get(new URL(address()), key) : Reflect.get(location, key);
  },
  set: (_, key, value) => Reflect.set(location, key, value),
});

/** Nothing can stand in front of `location`, so the rewriter passes it through here where its address is read. */
export function located(value: unknown): unknown {
  return inFrame && value === location ? standIn : value;
}

function isStamped(state: unknown): state is Stamped {
  return typeof (state as Stamped | null)?.__twinloop === "string";
}

export function installAddress(): void {
  const replaceState = uncurry(History.prototype.replaceState);
  const realState = Object.getOwnPropertyDescriptor(History.prototype, "state")?.get as () => unknown;
  let shown = address();

  for (const name of ["pushState", "replaceState"]) {
    intercept(History.prototype, name, (real, args, self) => {
      const target = new URL(args[2] ?? address(), address());
      if (args.length < 2 || target.origin !== ORIGIN) return apply(real, undefined, args); // which throws
      if (name === "pushState" && apply(realState, self, []) === null)
        replaceState(self, { __twinloop: place, state: null }, "");
      const stamped: Stamped = { __twinloop: withoutFragment(target.href), state: args[0] };
      real(stamped, args[1], withoutFragment(location.href) + fragmentOf(target.href));
      place = stamped.__twinloop;
      shown = address();
    });
  }
  for (const name of ["back", "forward", "go"]) {
    intercept(History.prototype, name, (real, args) => {
      obstacle("sandbox", "history"); // which the frame shares with the page
      // No event tells of a step that leads nowhere.
      const id = expect("history");
      after(STEP_MS, () => release(id));
      listen(window, "popstate", () => release(id), { capture: true, once: true });
      return apply(real, undefined, args);
    });
  }
  for (const { prototype } of [History, PopStateEvent]) {
    interceptGetter<object>(prototype, "state", (real) => {
      const state = real();
      return isStamped(state) ? state.state : state;
    });
  }

  /** Of the hashchange events that are queued, and of those that have been dispatched. */
  const moves: HashChangeEventInit[] = [];
  const moved = new WeakMap<Event, HashChangeEventInit>();
  const onPopState = (): void => {
    const [oldURL, state] = [shown, apply(realState, history, [])];
    if (isStamped(state)) place = state.__twinloop;
    shown = address();
    if (fragmentOf(oldURL) !== fragmentOf(shown)) moves.push({ oldURL, newURL: shown });
  };
  const onHashChange = (event: Event): void => {
    const move = moves.shift();
    if (!move) return;
    moved.set(event, move);
    // A browser fires none between addresses that differ in more than their fragments.
    if (withoutFragment(`${move.oldURL}`) !== withoutFragment(`${move.newURL}`))
      event.stopImmediatePropagation();
  };
  listen(window, "popstate", (event) => event.isTrusted && onPopState(), true);
  listen(window, "hashchange", (event) => event.isTrusted && onHashChange(event), true);
  for (const name of ["oldURL", "newURL"] as const)
    interceptGetter(HashChangeEvent.prototype, name, (real, event) => moved.get(event)?.[name] ?? real());

  interceptGetter(document, "URL", (real, self) => (self === document ? address() : real()));
  for (const holder of [window, MessageEvent.prototype]) {
    interceptGetter<object>(holder, "origin", (real) => {
      const origin = real();
      return origin === "null" ? ORIGIN : origin;
    });
  }
}
