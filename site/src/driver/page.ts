// The native lane as `twinloop compare` drives it: cmd/twinloop/realhost evaluates calls to `driver`.

import { NativeRun, type NativeState, type Observation, type Plan } from "../native/index.ts";

/** A run goes on until it needs a click, or is over. */
type Pause = { click: string } | { observation: Observation };

let run: NativeRun;
let clicks = 0;
let answered: NativeState | undefined;
let onChange = (): void => {};

function pause(): Pause | undefined {
  const { state, observation } = run;
  if (state.phase === "running") return undefined;
  if (state.phase !== "waiting") return { observation };
  // The run may seem to wait for a click that has been made, until the frame has told of it and woken.
  const seen = observation.records.filter((record) => record.type === "click").length;
  if (seen < clicks || state === answered) return undefined;
  answered = state;
  clicks++;
  return { click: state.selector };
}

function next(): Promise<Pause> {
  return new Promise((resolve) => {
    onChange = () => {
      const found = pause();
      if (!found) return;
      onChange = () => {};
      if ("observation" in found) run.stop();
      resolve(found);
    };
    onChange();
  });
}

function start(plan: Plan): Promise<Pause> {
  clicks = 0;
  run = new NativeRun(document.body, { onChange: () => onChange() });
  run.start(plan);
  return next();
}

/** Ends a run whose click cannot be made. */
function stop(): Promise<Pause> {
  run.stop();
  return next();
}

Object.assign(globalThis, { driver: { start, next, stop } });
