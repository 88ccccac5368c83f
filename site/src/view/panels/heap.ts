import { html, nothing, type TemplateResult } from "lit";
import { countUpTo } from "../../trace/spans.ts";
import { frameAt, type PromiseState, promiseAt, promiseNumber } from "../../trace/state.ts";
import { variablesAt } from "../../trace/variables.ts";
import { frameName, jobName, promiseName } from "../describe.ts";
import type { Scene } from "../scene.ts";
import { windowed } from "../windowed.ts";
import { lineTag, more } from "./loop.ts";

const PAUSED_SHOWN = 4;
const VARIABLES_SHOWN = 24;
const MARKS = { pending: "○", fulfilled: "✓", rejected: "✕" };
const ABOUT_A_PROMISE = ["promise", "react", "adopt", "fulfill", "reject"];

/** The part of the heap that bears on order. A part that the snippet never uses is left out. */
export function heap(scene: Scene): unknown {
  const { t, history } = scene;
  const pauses = [...history.agents.values()].some((places) => places.paused.begins.length > 0);
  const parts = [
    history.writes.length > 0 && variables(scene),
    pauses && paused(scene),
    history.promises.length > 0 && promises(scene),
  ].filter(Boolean);
  if (parts.length === 0) return nothing;
  return html`<section class="panel heap" aria-label=${t("heap.title")}><header><h2>${t("heap.title")}</h2></header>${parts}</section>`;
}

function part(name: string, title: string, content: unknown): TemplateResult {
  return html`<div class="part ${name}" role="group" aria-label=${title}><h3>${title}</h3>${content}</div>`;
}

function promises(scene: Scene): TemplateResult {
  const { t, history, at } = scene;
  const count = countUpTo(history.promises, at);
  const changed = ABOUT_A_PROMISE.includes(history.steps.kind(at))
    ? promiseNumber(history, history.steps.id(at))
    : 0;
  const row = (index: number): unknown =>
    promiseRow(scene, promiseAt(history, index + 1, at), index + 1 === changed);
  const table = html`<div role="table" aria-label=${t("heap.promises")} aria-rowcount=${count}>${windowed({ count, row, follow: (changed || count) - 1 })}</div>`;
  return part(
    "promises",
    t("heap.promises"),
    count > 0 ? table : html`<p class="empty">${t("heap.noneYet")}</p>`,
  );
}

function promiseRow(scene: Scene, promise: PromiseState, changed: boolean): TemplateResult {
  const { t, history } = scene;
  const site = history.steps.site(promise.born);
  const waiters =
    promise.waiters.map((job) => jobName(t, job)).join(", ") + (promise.moreWaiters ? ", …" : "");
  const follows =
    promise.follows === undefined
      ? ""
      : t("heap.follows", promise.follows ? `P${promise.follows}` : t("heap.thenable"));
  const origin = t.named("origin", history.steps.reason(promise.born).code, "");
  return html`
    <div role="row" class="promise ${changed ? "fresh" : ""}" aria-rowindex=${promise.number}>
      <span role="rowheader"><button class="plain" @click=${() => scene.go(promise.step)}><b>P${promise.number}</b></button></span>
      <span role="cell" class="origin">${origin} ${lineTag(scene, site.source === 0 ? site.line : 0)}</span>
      <span role="cell" class=${promise.state}><span aria-hidden="true">${MARKS[promise.state]}</span> ${t(`heap.${promise.state}`)}</span>
      <span role="cell" title=${promise.value || waiters || nothing}>
        ${promise.value ? html`<code>${promise.value}</code>` : follows}
        ${follows && waiters ? "·" : nothing}
        ${waiters ? t.rich("heap.waiters", html`<code>${waiters}</code>`) : nothing}
      </span>
    </div>`;
}

function paused(scene: Scene): TemplateResult {
  const { t, history, at } = scene;
  const all = [...history.agents.values()].map((places) => places.paused.newest(at, PAUSED_SHOWN));
  const newest = all.flatMap(({ items }) => items).sort((a, b) => b - a);
  const frames = {
    items: newest.slice(0, PAUSED_SHOWN).map((step) => frameAt(history, step)),
    total: all.reduce((sum, { total }) => sum + total, 0),
  };
  const cards = frames.items.map((frame) => {
    const promise = history.steps.ref(frame.step);
    return html`
      <li><button class="card call" data-card=${frame.id} @click=${() => scene.go(frame.step)}>
        <code>${frameName(t, frame)}</code><em>${promise ? t("heap.awaits", promiseName(history, promise)) : "yield"}</em>${lineTag(scene, frame.line)}
      </button></li>`;
  });
  return part(
    "paused",
    t("heap.paused"),
    frames.total > 0
      ? html`<ul>${cards}${more(scene, frames)}</ul>`
      : html`<p class="empty">${t("heap.none")}</p>`,
  );
}

function variables(scene: Scene): TemplateResult {
  const { t, history, at } = scene;
  const { previews } = history.steps.header;
  const places = history.agents.get(history.steps.agent(at));
  const all = places && at < previews ? variablesAt(history, places, at) : [];
  const shown = all.slice(0, VARIABLES_SHOWN);
  const items = shown.map(
    ({ name, value, step, outer }) => html`
      <li><button class="card call ${step === at ? "fresh" : ""}" title=${value} @click=${() => scene.go(step)}><code><b>${name}</b> = ${value}</code>${outer ? html`<small>${t("heap.outer")}</small>` : nothing}</button></li>`,
  );
  const none = at < previews ? t("heap.none") : t("heap.noPreviews", previews);
  return part(
    "variables",
    t("heap.variables"),
    shown.length > 0
      ? html`<ul>${items}${more(scene, { items, total: all.length })}</ul>`
      : html`<p class="empty">${none}</p>`,
  );
}
