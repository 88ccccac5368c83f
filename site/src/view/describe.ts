import { html } from "lit";
import type { Term } from "../engine/types.ts";
import { detailsOf } from "../trace/details.ts";
import { type History, laneOf } from "../trace/history.ts";
import { type Frame, frameAt, type Job, jobAt, promiseNumber } from "../trace/state.ts";
import type { Messages } from "./messages/index.ts";

const code = (text: string): unknown => html`<code>${text}</code>`;

export function promiseName(history: History, id: number): string {
  return `P${promiseNumber(history, id)}`;
}

/** What a job is: the API that asked for it, or failing that its queue. */
export function jobTitle(t: Messages, job: Job): string {
  if (job.label) return t.label(job.label, job.queue.code);
  if (job.callback?.resumes) return "await";
  return job.queue.code === "microtask" || job.queue.code === "" ? t("job.microtask") : t.queue(job.queue);
}

export function frameName(t: Messages, { name, script }: Frame): string {
  return script && name.startsWith("(") ? t.label(name) : name;
}

/** The function that a job runs, or nothing. */
export function callbackName(t: Messages, { callback }: Job): string {
  if (!callback) return "";
  const name = frameName(t, callback);
  return callback.resumes ? t("job.restOf", name) : name;
}

export function jobName(t: Messages, job: Job): string {
  return callbackName(t, job) || jobTitle(t, job);
}

/** In a sentence, an anonymous function is known by its line: its code would bury the verb. */
function framePhrase(t: Messages, frame: Frame): unknown {
  if (!frame.anonymous) return code(frameName(t, frame));
  return frame.line > 0 ? t("phrase.function", String(frame.line)) : t("phrase.anonymous");
}

export function jobPhrase(t: Messages, job: Job): unknown {
  const { callback, line } = job;
  if (callback?.resumes) return t.rich("job.restOf", framePhrase(t, callback));
  if (callback && !callback.anonymous) return framePhrase(t, callback);
  const title = code(jobTitle(t, job));
  const kind = callback ? "callback" : laneOf(job.queue) === "microtask" ? "microtask" : "job";
  return line > 0 ? t.rich(`phrase.${kind}`, title, String(line)) : title;
}

/** What a phase or note step is, by its reason. */
export function noteName(t: Messages, { code }: Term): string {
  return code.startsWith("phase-")
    ? t("step.phase", code.slice("phase-".length))
    : t.named("note", code, code.replaceAll("-", " "));
}

/** Gives a capital to a sentence that begins with a word rather than with code. */
export function sentence(parts: unknown): unknown[] {
  const [first, ...rest] = [parts].flat(4).filter((part) => part !== "");
  return [typeof first === "string" ? first.charAt(0).toUpperCase() + first.slice(1) : first, ...rest];
}

/** What happens in a step, in a few words. The step's reason says why. */
export function headline(t: Messages, history: History, step: number): unknown {
  return sentence(happening(t, history, step));
}

function happening(t: Messages, history: History, step: number): unknown {
  const { steps } = history;
  const text = steps.text(step);
  const frame = (): unknown => framePhrase(t, frameAt(history, step));
  const job = (): unknown => jobPhrase(t, jobAt(history, step));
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
      return steps.ref(step) <= 0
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
    case "start":
      return t.rich(steps.reason(step).code.startsWith("node-main") ? "step.main" : "step.start", job());
    case "cancel":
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
      return t("step.stop", t.engine(text));
    case "phase":
    case "note": {
      const name = noteName(t, steps.reason(step));
      const details = detailsOf(steps.reason(step).code, text).map(({ form, values }, i) => [
        i > 0 ? t("detail.and") : "",
        t.rich(`detail.${form}`, ...values.map(code)),
      ]);
      return details.length > 0 ? t.rich("step.detail", name, details) : name;
    }
  }
}
