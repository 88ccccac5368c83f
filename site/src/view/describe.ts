import { html } from "lit";
import { type History, laneOf } from "../trace/history.ts";
import { frameAt, type Job, jobAt, promiseNumber } from "../trace/state.ts";
import type { Messages } from "./messages/index.ts";

const code = (text: string): unknown => html`<code>${text}</code>`;

export function promiseName(history: History, id: number): string {
  return `P${promiseNumber(history, id)}`;
}

/** What a job is: the API that asked for it, or failing that its queue. */
export function jobTitle(t: Messages, job: Job): string {
  if (job.label) return job.label;
  if (job.callback?.resumes) return "await";
  return job.queue.code === "microtask" || job.queue.code === "" ? t("job.microtask") : t.queue(job.queue);
}

/** The function that a job runs, or nothing. */
export function callbackName(t: Messages, { callback }: Job): string {
  if (!callback) return "";
  return callback.resumes ? t("job.restOf", callback.name) : callback.name;
}

export function jobName(t: Messages, job: Job): string {
  return callbackName(t, job) || jobTitle(t, job);
}

/** What happens in a step, in a few words. The step's reason says why. */
export function headline(t: Messages, history: History, step: number): unknown {
  const { steps } = history;
  const text = steps.text(step);
  const frame = (): unknown => code(frameAt(history, step).name);
  const job = (): unknown => code(jobName(t, jobAt(history, step)));
  const promise = (): string => promiseName(history, steps.id(step));
  const other = (): string => promiseName(history, steps.ref(step));
  const kind = steps.kind(step);

  switch (kind) {
    case "statement":
      return t.rich("step.statement", code(steps.excerpt(steps.site(step))));
    case "write":
      return t.rich("step.write", code(steps.site(step).name ?? ""), code(text));
    case "busy":
      return t("step.busy", steps.time(step) - steps.time(Math.max(step - 1, 0)));
    case "call":
    case "return":
    case "resume":
      return t.rich(`step.${kind}`, frame());
    case "suspend":
      return steps.ref(step) ? t.rich("step.await", frame(), other()) : t.rich("step.yield", frame());
    case "wait":
      return steps.ref(step) < 0
        ? t.rich("step.wait", job())
        : t.rich("step.waitFor", job(), steps.ref(step));
    case "enqueue": {
      const lane = laneOf(steps.queue(step));
      return t.rich(
        lane === "task" || lane === "microtask" ? `step.enqueue.${lane}` : "step.enqueue",
        job(),
        t.queue(steps.queue(step)),
      );
    }
    case "cancel":
    case "start":
    case "end":
      return t.rich(`step.${kind}`, job());
    case "promise":
      return t("step.promise", promise());
    case "react":
      return t.rich("step.react", job(), promise());
    case "adopt":
      return t("step.adopt", promise(), steps.ref(step) ? other() : t("heap.thenable"));
    case "fulfill":
    case "reject":
      return text ? t.rich(`step.${kind}With`, promise(), code(text)) : t(`step.${kind}`, promise());
    case "print":
    case "error":
      return t.rich(`step.${kind}`, code(text.slice(0, 200)));
    case "stop":
      return text;
    case "phase":
    case "note": {
      const reason = steps.reason(step).code;
      const words = reason.replaceAll("-", " ");
      const name = reason.startsWith("phase-")
        ? t("step.phase", reason.slice("phase-".length))
        : t.named("note", reason, words.charAt(0).toUpperCase() + words.slice(1));
      return text ? t.rich("step.detail", name, code(text)) : name;
    }
  }
}
