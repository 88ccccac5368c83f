import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ruleLink } from "../../rules/view.ts";
import { causesOf, precedence } from "../../trace/causes.ts";
import { type History, laneOf } from "../../trace/history.ts";
import { countUpTo } from "../../trace/spans.ts";
import { jobAt } from "../../trace/state.ts";
import { headline, jobPhrase, jobTitle, sentence } from "../describe.ts";
import type { Scene } from "../scene.ts";
import { lineTag } from "./loop.ts";

const CAUSES_SHOWN = 10;
/** How many lines before and after a printed line it can be compared with. */
const NEIGHBOURS = 100;

/** What the step is, and one sentence on why it happens now. */
export function narration(scene: Scene, playing: boolean): TemplateResult {
  const { t, history, at } = scene;
  return html`
    <div class="narration" aria-live=${playing ? "off" : "polite"} aria-atomic="true">
      <p class="what">${headline(t, history, at)}</p>
      <p class="because">${because(scene)}</p>
      ${at === 0 ? html`<p class="how">${t("player.how")}</p>` : nothing}
    </div>`;
}

function ranOnNode({ steps, callbacks }: History): boolean {
  return steps.reason(callbacks[0] ?? 0).code.startsWith("node-main");
}

/** A line is printed now because its job runs now, so that is the reason to give. */
function because({ t, history, at }: Scene): unknown {
  const { steps } = history;
  const [start] =
    steps.kind(at) === "print"
      ? (history.agents.get(steps.agent(at))?.running.newest(at, 1).items ?? [])
      : [];
  const reason = steps.reason(start ?? at);
  const why = html`${t.reason(reason)}${ruleLink(t, reason.code, ranOnNode(history))}`;
  if (start === undefined) return why;
  const job = jobAt(history, start);
  const lane = laneOf(job.queue);
  return t.rich(`why.printedIn.${lane}`, html`<b class=${lane}>${jobTitle(t, job)}</b>`, why);
}

/** The printed line that the current one is compared with, by its index. */
export interface Rival {
  line: number | undefined;
  choose(line: number | undefined): void;
}

export function causes(scene: Scene, rival: Rival): TemplateResult {
  const { t, history, at } = scene;
  const { near, skipped, root } = causesOf(history, at, CAUSES_SHOWN);
  const link = (step: number): TemplateResult => {
    const site = history.steps.site(step);
    return html`
      <li><button class="plain" title=${t.reason(history.steps.reason(step))} @click=${() => scene.go(step)}>
        <span>${headline(t, history, step)}</span>${lineTag(scene, site.source === 0 && history.steps.kind(step) === "statement" ? site.line : 0)}
      </button></li>`;
  };
  const gap =
    skipped > 0
      ? html`<li class="more">${t(root === undefined ? "why.beyond" : "more", skipped)}</li>`
      : nothing;
  return html`
    <section class="panel causes" aria-label=${t("why.title")}>
      <header><h2>${t("why.title")}</h2><small>${t("why.order")}</small></header>
      ${history.lines.length > 1 && history.lines[countUpTo(history.lines, at) - 1] === at ? comparison(scene, rival) : nothing}
      ${near.length === 0 ? html`<p class="empty">${t("why.none")}</p>` : html`<ol>${near.map(link)}${gap}${root === undefined ? nothing : link(root)}</ol>`}
    </section>`;
}

function comparison(scene: Scene, rival: Rival): TemplateResult {
  const { t, history, at } = scene;
  const own = countUpTo(history.lines, at) - 1;
  const first = Math.max(0, own - NEIGHBOURS);
  const options = history.lines
    .slice(first, own + NEIGHBOURS)
    .map((step, i) => ({ step, line: first + i }))
    .filter(({ line }) => line !== own);
  const other = options.find(({ line }) => line === rival.line)?.step;
  const chosen = ({ target }: Event): void =>
    rival.choose(
      (target as HTMLSelectElement).value ? Number((target as HTMLSelectElement).value) : undefined,
    );
  return html`
    <div class="comparison">
      <select aria-label=${t("why.compare")} @change=${chosen}>
        <option value="" .selected=${live(other === undefined)}>${t("why.compare")}</option>
        ${options.map(({ step, line }) => html`<option value=${line} .selected=${live(step === other)}>${line + 1}. ${history.steps.text(step).slice(0, 60)}</option>`)}
      </select>
      ${other === undefined ? nothing : html`<p>${whyFirst(scene, Math.min(at, other), Math.max(at, other))}</p>`}
    </div>`;
}

function whyFirst({ t, history }: Scene, earlier: number, later: number): unknown {
  const { steps } = history;
  const code = (text: string): unknown => html`<code>${text.slice(0, 60)}</code>`;
  const order = precedence(history, earlier, later);
  const opening = t.rich("why.first", code(steps.text(earlier)), code(steps.text(later)));
  if (!("first" in order)) return html`${opening}${t("gap")}${t(`why.${order.why}`)}`;
  const name = (start: number): unknown => jobPhrase(t, jobAt(history, start));
  const stood = t.rich(
    `why.${order.why}`,
    name(order.first),
    name(order.second),
    t.queue(steps.queue(order.second)),
  );
  return html`${opening}${t("gap")}${sentence(stood)}${t("gap")}${order.why === "other-queue" ? t.reason(steps.reason(order.first)) : nothing}${ruleLink(t, order.why === "behind" ? `queue.${steps.queue(order.first).code}` : steps.reason(order.first).code, ranOnNode(history))}`;
}
