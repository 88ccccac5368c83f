// The native lane's runtime: the first script in the frame, and in each of its workers. All that it
// adds to a snippet's calls is synchronous. The script before it leaves the plan in `__twinloop`.

import type { Plan } from "../types.ts";
import { trackBlobs } from "./blobs.ts";
import { installClock, waits } from "./clock.ts";
import { installExternal, parserHooks } from "./external.ts";
import { installFetch } from "./fetch.ts";
import { installGuards } from "./guards.ts";
import { installClicks, watchSandbox } from "./input.ts";
import { guardInserted } from "./inserted.ts";
import { installListeners } from "./listeners.ts";
import { installMessages } from "./messages.ts";
import { installOutput } from "./output.ts";
import { inFrame } from "./patch.ts";
import { allowFor } from "./pending.ts";
import { installScheduling } from "./scheduling.ts";
import { directEval, guardSources } from "./sources.ts";
import { connectWindow } from "./window.ts";
import { connectWorker, installWorkers } from "./workers.ts";
import { installXHR } from "./xhr.ts";

const plan: Plan = JSON.parse(Reflect.get(globalThis, "__twinloop"));
const runWorker = inFrame ? undefined : connectWorker(plan);

if (inFrame) {
  connectWindow(plan);
  installWorkers(plan, document.currentScript?.textContent ?? "");
  trackBlobs();
  installExternal(plan);
  installClicks(plan.clicks);
  watchSandbox();
  document.currentScript?.remove();
}
installGuards(plan, { waits, ...directEval, ...parserHooks });
guardSources(plan);
if (inFrame) guardInserted();
allowFor(plan.steps);
installOutput();
installClock(plan.seed);
installScheduling(plan.code);
installMessages();
installListeners();
installFetch(plan);
installXHR(plan);

runWorker?.();
