// What `twinloop compare --with node` loads before the snippet. It queues nothing.

import { generator } from "../native/runtime/random.ts";

declare const process: { stdout: unknown; env: Record<string, string | undefined> };

// The snippet's lines keep their order in one stream, and Node's report of a crash is left alone in the other.
Object.defineProperty(process, "stderr", { get: () => process.stdout });

Math.random = generator(Number(process.env.TWINLOOP_SEED));
