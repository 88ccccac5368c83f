// The means to stand between a snippet and the browser. A snippet may replace any built-in, so
// those on the runtime's common paths are taken before it runs.

export const { apply, construct } = Reflect;

// biome-ignore lint/suspicious/noExplicitAny: these are a snippet's arguments, which the real API checks
export type Arguments = any[];

/** Returns a method as a plain function of its receiver. */
export function uncurry<T, A extends unknown[], R>(
  method: (this: T, ...args: A) => R,
): (self: T, ...args: A) => R {
  return (self, ...args) => apply(method, self, args);
}

export const append: <T>(list: T[], item: T) => void = uncurry(Array.prototype.push);
export const listen = uncurry(EventTarget.prototype.addEventListener);
export const whenSettled = uncurry(Promise.prototype.then);
export const post: (port: MessagePort, message: unknown) => void = uncurry(MessagePort.prototype.postMessage);
export const now: () => number = performance.now.bind(performance);

/** Whether this is the frame and not one of its workers. */
export const inFrame = "document" in globalThis;

/**
 * Puts a function in front of a method, if the browser has it. `real` calls the method with other
 * arguments. A proxy keeps the method's name, length and native `toString`.
 */
export function intercept<T extends object>(
  holder: T | undefined,
  name: string,
  // biome-ignore lint/suspicious/noExplicitAny: the result is the real API's
  handler: (real: (...args: Arguments) => any, args: Arguments, self: T) => unknown,
): void {
  const method = holder && Reflect.get(holder, name);
  if (!holder || typeof method !== "function") return;
  const proxy = new Proxy(method, {
    apply: (_, self, args) => handler((...passed) => apply(method, self, passed), args, self),
  });
  Reflect.set(holder, name, proxy);
}

/** Gives a class a proxy for its constructor, and returns that. */
export function replaceClass(real: { name: string; prototype: object }, traps: ProxyHandler<object>): object {
  const proxy = new Proxy(real, traps);
  if (Reflect.get(globalThis, real.name) === real) Reflect.set(globalThis, real.name, proxy);
  Object.defineProperty(real.prototype, "constructor", { value: proxy });
  return proxy;
}

/** Puts a function in front of a global constructor, if the browser has it. */
export function interceptNew<T>(
  name: string,
  handler: (real: (...args: Arguments) => T, args: Arguments) => T,
): void {
  const real = Reflect.get(globalThis, name);
  if (!real) return;
  replaceClass(real, {
    construct: (_, args, target) => handler((...passed) => construct(real, passed, target), args) as object,
  });
}

/** Puts a function in front of a setter on an object or its prototypes. */
export function interceptSetter<T extends object>(
  holder: T | null,
  name: string,
  handler: (real: (value: unknown) => void, value: unknown, self: T) => void,
): void {
  if (!holder) return;
  const setter = Object.getOwnPropertyDescriptor(holder, name)?.set;
  if (!setter) {
    interceptSetter(Object.getPrototypeOf(holder), name, handler);
    return;
  }
  const set = new Proxy(setter, {
    apply: (_, self, [value]) => handler((given) => apply(setter, self, [given]), value, self),
  });
  Object.defineProperty(holder, name, { set });
}

/** Puts a function in front of a getter on an object or its prototypes. */
export function interceptGetter<T extends object>(
  holder: T | null,
  name: string,
  handler: (real: () => unknown, self: T) => unknown,
): void {
  if (!holder) return;
  const getter = Object.getOwnPropertyDescriptor(holder, name)?.get;
  if (!getter) {
    interceptGetter(Object.getPrototypeOf(holder), name, handler);
    return;
  }
  const get = new Proxy(getter, { apply: (_, self) => handler(() => apply(getter, self, []), self) });
  Object.defineProperty(holder, name, { get });
}
