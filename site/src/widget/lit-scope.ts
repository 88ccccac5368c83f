// The build gives these to Lit in place of the real ones. So Lit leaves no names on `window`, and
// can be imported on a server.

const real = Reflect.get(globalThis, "window") as Partial<typeof window> | undefined;

export const litPropertyMetadata = new WeakMap();

const scope = {
  litPropertyMetadata,
  ShadowRoot: real?.ShadowRoot,
  trustedTypes: real && Reflect.get(real, "trustedTypes"),
};
const page = real?.document ?? { createTreeWalker(): void {} };
const Base = real?.HTMLElement ?? class {};

export { Base as HTMLElement, page as document, scope as globalThis };
