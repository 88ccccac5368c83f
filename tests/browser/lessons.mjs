// The lessons, as the tests and the recording command see them.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { root } from "./launch.mjs";
import { load } from "./load.mjs";

export const { LESSONS } = await load("lessons/content/index.ts");
export const { outcomeOn } = await load("lessons/lesson.ts");

export const RECORDINGS = join(root, "tests/browser/lessons.recorded.json");

/** Every host that a reader can meet the lesson on. */
export function hostsOf({ host, beside }) {
  return [...(host ? [host] : ["chrome", "firefox", "html"]), ...(beside ? [beside] : [])];
}

/** The real Node that is the oracle for a host. Node 10 has Chrome 72's await. */
export const ORACLES = { node: "node", node10: "node10", chrome72: "node10" };

/** Ties a recording to the code that it was made from. */
export function digest({ code }) {
  return createHash("sha256").update(code).digest("hex").slice(0, 16);
}
