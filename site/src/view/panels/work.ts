import { html, nothing, type TemplateResult } from "lit";
import { openTool } from "../../verdicts/bar.ts";
import { button, notice } from "../controls.ts";
import { iconButton } from "../icons.ts";
import type { Scene } from "../scene.ts";
import { hasPage, isNode } from "../snippet.ts";
import type { Workbench } from "../workbench.ts";
import { heap } from "./heap.ts";
import { loops } from "./loop.ts";
import { outputs } from "./outputs.ts";
import { source } from "./source.ts";
import { timeline } from "./timeline.ts";
import { transport } from "./transport.ts";
import { causes, type Rival } from "./why.ts";

/** All the panels: the snippet and its results on one side, the model's machinery on the other. */
export function work(bench: Workbench, rival: Rival, eager: boolean): TemplateResult {
  const { scene, study } = bench;
  const results = html`<div class="results ${bench.session.staged && hasPage(bench.snippet) ? "with-page" : ""}">${stage(bench)}${outputs(bench, eager)}</div>`;
  return html`
    <div class="side">${source(bench, eager)}${study.concealing ? nothing : results}</div>
    <div class="machine">${study.render(bench)}${scene ? machine(bench, scene, rival) : study.concealing ? nothing : placeholder(bench)}${study.concealing ? nothing : openTool(bench)}</div>`;
}

/** The native frame's place. A browser slows a frame that is out of sight, so even an empty one shows. */
function stage(bench: Workbench): TemplateResult {
  const { t, session } = bench;
  const state = session.report?.state;
  const slim = session.staged && !hasPage(bench.snippet);
  return html`
    <section class="panel stage ${slim ? "slim" : ""}" aria-label=${t("frame.title")} title=${slim ? t("frame.blank") : nothing} ?hidden=${!session.staged}>
      <header ?hidden=${slim}><h2>${t("frame.title")}</h2><small>${t("frame.live")}</small></header>
      <div class="native"></div>
      <div role="status">${state?.phase === "waiting" ? notice("caution", t.rich("frame.click", html`<code>${state.selector}</code>`), nothing, "prompt") : nothing}</div>
      ${iconButton("close", t("frame.close"), () => session.stop())}
    </section>`;
}

/** Says whose steps these are, while they are not the predicted run's. */
function detour({ t, session }: Workbench): unknown {
  const { detour, model } = session;
  if (!detour || !model) return nothing;
  const host = t.named("host", detour.snippet.host);
  const back = button(t("detour.back"), () => session.enter(model, 0));
  return notice(
    "neutral",
    t(detour.schedule.length > 0 ? "detour.order" : "detour.host", host),
    back,
    "detour",
  );
}

function machine(bench: Workbench, scene: Scene, rival: Rival): TemplateResult {
  const { t, session, player } = bench;
  return html`
    ${transport(scene, player)}${detour(bench)}
    <section class="panel tape" aria-label=${t("timeline.title")}>${timeline(scene, player)}</section>
    ${loops(scene, isNode(session.shown?.snippet.host ?? ""))}
    <div class="details">${heap(scene)}${causes(scene, rival)}</div>`;
}

function placeholder({ t, session }: Workbench): TemplateResult {
  if (session.fresh || session.predicting || session.running) {
    return html`<p class="panel start">${t(session.fresh ? "start.nothing" : "start.working")}</p>`;
  }
  return html`<div class="panel start"><p>${t("start.untraced")}</p>${button(t("start.trace"), () => session.rerun(0))}</div>`;
}
