import { html, nothing, type TemplateResult } from "lit";
import type { Term } from "../../engine/types.ts";
import { AGENTS_SHOWN, FRAME_CALLBACKS, laneOf, type Places } from "../../trace/history.ts";
import type { Some } from "../../trace/spans.ts";
import { countdown, frameAt, type Job, jobAt, mapSome, phaseAt, stageAt } from "../../trace/state.ts";
import { callbackName, frameName, jobTitle } from "../describe.ts";
import type { Key } from "../messages/index.ts";
import type { Scene } from "../scene.ts";

const CARDS_SHOWN = 6;
const FRAMES_SHOWN = 7;
const NODE_PHASES = ["timers", "pending", "poll", "check", "close"].map((name) => `phase-${name}`);
const NO_JOBS: Some<never> = { items: [], total: 0 };

/** One panel for each agent: the page or process, its first workers, and the one that runs. */
export function loops(scene: Scene, node: boolean): TemplateResult {
  const { t, history, at } = scene;
  const shown = [...history.agents.values()].filter(
    ({ agent }, i) => i < AGENTS_SHOWN || agent === history.steps.agent(at),
  );
  const others = history.agents.size - shown.length;
  return html`${shown.map((places) => loop(scene, places, node))}${others > 0 ? html`<p class="loop more">${t("loop.workers", others)}</p>` : nothing}`;
}

function loop(scene: Scene, places: Places, node: boolean): TemplateResult {
  const { t, history } = scene;
  const title = places.agent === 0 ? t("loop.title") : t("loop.worker", places.agent);
  return html`
    <section class="panel loop ${places.agent === 0 ? "" : "worker"}" aria-label=${title}>
      <header><h2>${title}</h2>${node ? nodeStages(scene, places) : browserStages(scene, places)}</header>
      <div class="places">
        <div class="thread">${stack(scene, places)}${running(scene, places)}</div>
        <div class="queues">
          ${queues(scene, places, node)}
          ${places.waiting.begins.length > 0 ? waiting(scene, places, node) : nothing}
        </div>
      </div>
      ${places.agent === 0 && history.codes.has("network") ? html`<p class="aside">${t("loop.network")}</p>` : nothing}
    </section>`;
}

/**
 * A row for each queue that empties between callbacks, each task queue that holds a
 * job now, and the frame callbacks. A host has too many task queues to show the empty ones.
 */
function queues(scene: Scene, places: Places, node: boolean): TemplateResult[] {
  const { t, history, at } = scene;
  const named = (code: string): Term[] => history.steps.header.queues.filter((term) => term.code === code);
  const jobsIn = (term: Term): Some<Job> =>
    mapSome(places.queues.get(term)?.oldest(at, CARDS_SHOWN) ?? NO_JOBS, (step) => jobAt(history, step));
  const row = (term: Term, kind: Key): TemplateResult =>
    place(scene, t.queue(term), t(kind), laneOf(term), jobsIn(term), (job) => card(scene, job, laneOf(term)));

  const between = [...(node ? named("next-tick") : []), ...named("microtask")];
  const frames = named(FRAME_CALLBACKS).filter((term) => places.queues.has(term));
  const tasks = [...places.queues.keys()].filter(
    (term) => ![...between, ...frames].includes(term) && jobsIn(term).total > 0,
  );
  return [
    ...between.map((term) => row(term, "loop.kind.between")),
    ...tasks.map((term) => row(term, "loop.kind.task")),
    ...(tasks.length === 0
      ? [place(scene, t("loop.tasks"), t("loop.kind.tasks"), "task", NO_JOBS, () => nothing)]
      : []),
    ...frames.map((term) => row(term, "loop.kind.frame")),
  ];
}

function stage(name: string, lane: string, current: boolean): TemplateResult {
  return html`<li class=${lane} aria-current=${current ? "step" : nothing}>${name}</li>`;
}

function browserStages({ t, history, at }: Scene, places: Places): TemplateResult {
  const now = stageAt(history, places, at);
  const stages =
    places.agent === 0
      ? (["task", "microtask", "frame", "idle"] as const)
      : (["task", "microtask", "idle"] as const);
  return html`<ol class="stages" aria-label=${t("loop.stands")}>${stages.map((name) => stage(t(`stage.${name}`), name, name === now))}</ol>`;
}

function nodeStages({ t, history, at }: Scene, places: Places): TemplateResult {
  const phase = phaseAt(history, places, at);
  const now = stageAt(history, places, at);
  const phases = new Set([...NODE_PHASES, ...[...history.codes].filter((code) => code.startsWith("phase-"))]);
  return html`
    <ol class="stages" aria-label=${t("loop.phases")}>
      ${stage(t("stage.script"), "task", phase === undefined)}
      ${[...phases].map((code) => stage(code.slice("phase-".length), "task", code === phase))}
    </ol>
    <ol class="stages" aria-label=${t("loop.between")}>
      ${stage("nextTick", "tick", now === "tick")}${stage(t("stage.microtask"), "microtask", now === "microtask")}
    </ol>`;
}

function stack(scene: Scene, places: Places): TemplateResult {
  const { t, history, at } = scene;
  const frames = mapSome(places.frames.newest(at, FRAMES_SHOWN), (step) => frameAt(history, step));
  const cards = frames.items.map(
    (frame) => html`
      <li><button class="card call" data-card=${frame.id} title=${frameName(t, frame)} @click=${() => scene.go(frame.step)}>
        <code>${frameName(t, frame)}</code>${lineTag(scene, frame.line)}
      </button></li>`,
  );
  return html`
    <div class="place stack" role="group" aria-label=${t("loop.stack")}>
      <div><h3>${t("loop.stack")}</h3></div>
      <ol>${cards}${frames.total === 0 ? html`<li class="empty">${t("loop.empty")}</li>` : more(scene, frames)}</ol>
    </div>`;
}

/** The job that the stack's code belongs to. Microtasks run inside the task whose stack emptied. */
function running(scene: Scene, places: Places): TemplateResult {
  const { t, history, at } = scene;
  const [job, outer] = places.running.newest(at, 2).items.map((step) => jobAt(history, step));
  return html`
    <div class="place running" role="group" aria-label=${t("loop.running")}>
      <div><h3>${t("loop.running")}</h3><small>${outer ? t("loop.within", jobTitle(t, outer)) : ""}</small></div>
      <ol>${job ? card(scene, job, laneOf(job.queue)) : html`<li class="empty">${t("loop.nothing")}</li>`}</ol>
    </div>`;
}

function waiting(scene: Scene, places: Places, node: boolean): TemplateResult {
  const { t, history, at } = scene;
  const jobs = mapSome(places.waiting.oldest(at, CARDS_SHOWN), (step) => jobAt(history, step));
  return place(
    scene,
    t(node ? "loop.nodeApis" : "loop.webApis"),
    t("loop.kind.waiting"),
    "waiting",
    jobs,
    (job) => {
      const left = countdown(history, job.step, at);
      return card(
        scene,
        job,
        "waiting",
        left === undefined ? "" : left > 0 ? t("loop.dueIn", left) : t("loop.due"),
      );
    },
  );
}

function place(
  scene: Scene,
  title: string,
  kind: string,
  lane: string,
  jobs: Some<Job>,
  show: (job: Job) => unknown,
): TemplateResult {
  return html`
    <div class="place queue ${lane}" role="group" aria-label=${title}>
      <div><h3>${title}</h3><small>${kind}</small></div>
      <ol>${jobs.items.map(show)}${jobs.total === 0 ? html`<li class="empty">${scene.t("loop.empty")}</li>` : more(scene, jobs)}</ol>
    </div>`;
}

function card(scene: Scene, job: Job, lane: string, due = ""): TemplateResult {
  const title = jobTitle(scene.t, job);
  const name = callbackName(scene.t, job);
  const callback = job.callback?.script && job.callback.name === `(${job.label})` ? "" : name;
  return html`
    <li><button class="card job ${lane} ${job.step === scene.at ? "fresh" : ""}" data-card=${job.id} title=${callback || nothing} @click=${() => scene.go(job.step)}>
      <span><b>${title}</b> ${due ? html`<em>${due}</em>` : nothing} ${lineTag(scene, job.line)}</span>
      ${callback ? html`<code>${callback}</code>` : nothing}
    </button></li>`;
}

export function lineTag({ t }: Scene, line: number): unknown {
  return line > 0 ? html`<small>${t("line", String(line))}</small>` : nothing;
}

export function more({ t }: Scene, { items, total }: Some<unknown>): unknown {
  return total > items.length ? html`<li class="more">${t("more", total - items.length)}</li>` : nothing;
}
