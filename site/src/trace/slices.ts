/** Well within a frame, so that a long trace never blocks the page. */
const SLICE_MS = 8;
const STEPS_PER_LOOK = 1024;

/** Visits each of `length` steps, and gives the browser a turn whenever that has taken a while. */
export async function eachStep(length: number, visit: (step: number) => void): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  for (let from = 0; from < length; from += STEPS_PER_LOOK) {
    if (performance.now() > deadline) {
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
    visitAll(from, Math.min(from + STEPS_PER_LOOK, length), visit);
  }
}

/** Apart from the async function, in which a loop is optimised late. */
function visitAll(from: number, to: number, visit: (step: number) => void): void {
  for (let step = from; step < to; step++) visit(step);
}

/** A message, unlike a timer, is not slowed down in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
