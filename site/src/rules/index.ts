// What goes with the engine's reasons: the link to each one's rule, and its Chinese. Neither is needed
// for the first paint, so until they arrive, or if they never do, a reason is in English and has no link.

import type { ReactiveControllerHost } from "lit";

export const rules: { links?: typeof import("./links.ts"); chinese?: typeof import("./chinese.ts") } = {};

const PARTS = {
  links: async () => Object.assign(rules, { links: await import("./links.ts") }),
  chinese: async () => Object.assign(rules, { chinese: await import("./chinese.ts") }),
};

const asked = { links: new WeakSet<object>(), chinese: new WeakSet<object>() };

/** Loads a part, and has the element render again with it. */
export function loadRules(host: ReactiveControllerHost, part: keyof typeof PARTS): void {
  if (rules[part] || asked[part].has(host)) return;
  asked[part].add(host);
  PARTS[part]().then(
    () => host.requestUpdate(),
    () => {},
  );
}
