// localStorage and sessionStorage, which a sandbox lacks, in memory. They queue nothing, so they change no order.
//
// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface

import { type Arguments, apply, intercept, interceptGetter } from "./patch.ts";

type Items = Map<string, string>;

/** In characters, as in Chromium and Firefox. */
const QUOTA = 5 << 20;

const contents = new WeakMap<object, Items>();
const sizes = new WeakMap<Items, number>();

/** Sets an item or, without a value, removes it. */
function change(items: Items, key: string, value?: string): void {
  const sizeOf = (text: string | undefined): number => (text === undefined ? 0 : key.length + text.length);
  const size = (sizes.get(items) ?? 0) + sizeOf(value) - sizeOf(items.get(key));
  if (size > QUOTA) throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
  sizes.set(items, size);
  if (value === undefined) items.delete(key);
  else items.set(key, value);
}

const METHODS: Record<string, (items: Items, args: Arguments) => unknown> = {
  key: (items, args) => [...items.keys()][args[0] >>> 0] ?? null,
  getItem: (items, args) => items.get(`${args[0]}`) ?? null,
  setItem: (items, args) => change(items, `${args[0]}`, `${args[1]}`),
  removeItem: (items, args) => change(items, `${args[0]}`),
  clear: (items) => items.forEach((_, key) => void change(items, key)),
};

/** https://webidl.spec.whatwg.org/#es-legacy-platform-objects */
function createStorage(): Storage {
  const items: Items = new Map();
  const base: Storage = Object.create(Storage.prototype);
  const shows = (key: string | symbol): key is string => items.has(key as string) && !(key in base);
  const storage = new Proxy(base, {
    get: (_, key, self) => (shows(key) ? items.get(key) : Reflect.get(base, key, self)),
    has: (_, key) => shows(key) || key in base,
    ownKeys: () => [...[...items.keys()].filter(shows), ...Reflect.ownKeys(base)],
    getOwnPropertyDescriptor: (_, key) =>
      shows(key)
        ? { value: items.get(key), writable: true, enumerable: true, configurable: true }
        : Reflect.getOwnPropertyDescriptor(base, key),
    set(_, key, value) {
      if (typeof key === "symbol") return Reflect.set(base, key, value);
      change(items, key, `${value}`);
      return true;
    },
    deleteProperty(_, key) {
      if (shows(key)) change(items, key);
      return Reflect.deleteProperty(base, key);
    },
  });
  contents.set(storage, items);
  return storage;
}

export function installStorage(): void {
  for (const name of ["localStorage", "sessionStorage"]) {
    const storage = createStorage();
    interceptGetter(window, name, () => storage);
  }
  const { prototype } = Storage;
  interceptGetter(prototype, "length", (real, self) => contents.get(self)?.size ?? real());
  for (const [name, method] of Object.entries(METHODS)) {
    const { length } = prototype[name];
    intercept(prototype, name, (real, args, self) => {
      const items = contents.get(self);
      // The real method throws the TypeError.
      return items && args.length >= length ? method(items, args) : apply(real, undefined, args);
    });
  }
}
