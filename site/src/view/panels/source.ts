import { html, nothing, type TemplateResult } from "lit";
import { EngineError } from "../../engine/index.ts";
import type { Site } from "../../engine/types.ts";
import { isScript } from "../../trace/state.ts";
import { button, notice, select } from "../controls.ts";
import { icon } from "../icons.ts";
import type { Marks } from "../marks.ts";
import type { Scene } from "../scene.ts";
import { HOSTS, KINDS, ownHost } from "../snippet.ts";
import type { Workbench } from "../workbench.ts";
import { code } from "./code.ts";
import { listing } from "./listing.ts";

/** The snippet, with its host, its kind and the Run button. */
export function source(bench: Workbench, eager: boolean): TemplateResult {
  const { t, snippet, session, scene, study } = bench;
  const hostName = (host: string): string =>
    host === ownHost() ? t("host.own", t.named("host", host)) : t.named("host", host);
  const site = session.fresh && scene ? runningSite(scene) : undefined;
  const running = site && { line: site.line, column: site.column, length: site.end - site.start };
  const made = site?.source ? scene?.history.steps.header.sources[site.source] : undefined;
  // Any other name is an API's, an attribute's or an address.
  const madeName = made?.name.endsWith(" script") ? t.label(made.name) : (made?.name ?? "");
  const makes = (scene?.history.steps.header.sources.length ?? 0) > 1;
  const busy = session.running;
  return html`
    <section class="panel source ${makes ? "makes" : ""}" aria-label=${t("source.title")}>
      <div class="bar">
        ${select({ name: "host", label: t("source.host"), value: snippet.host, options: [...new Set([...HOSTS, snippet.host])], text: hostName, choose: (host) => bench.edit({ host }) })}
        ${select({ name: "kind", label: t("source.kind"), value: snippet.kind, options: KINDS, text: (kind) => t(`kind.${kind}`), choose: (kind) => bench.edit({ kind }) })}
        <button class="guess" title=${t("study.predictHint")} aria-pressed=${study.predicting} @click=${study.toggle}>${t("study.predict")}</button>
        <button class="primary run" title=${t(busy ? "source.stop" : "source.runHint")} @click=${() => (busy ? session.stop() : bench.run())}>
          ${icon(busy ? "stop" : "play")}${t(busy ? "source.stop" : "source.run")}
        </button>
      </div>
      ${code(bench, { running: made ? undefined : running, problems: problemsOf(bench) }, eager)}
      ${made ? html`<div class="made"><h2>${t("source.made", madeName)}</h2>${listing(made.text, madeName, running)}</div>` : nothing}
      ${engineStatus(bench)}
    </section>`;
}

/** The code that the step is about. A step about a whole script marks none of it. */
function runningSite({ history, at }: Scene): Site | undefined {
  const { steps } = history;
  const site = steps.site(at);
  const whole = ["call", "return"].includes(steps.kind(at)) && isScript(history, steps.id(at));
  return site.line === 0 || whole ? undefined : site;
}

const PROBLEMS_SHOWN = 20;

function problemsOf({ t, session }: Workbench): Marks["problems"] {
  if (!session.fresh || !session.shown) return [];
  const { errors, stopped } = session.shown.result;
  const problems: Marks["problems"] = errors
    .slice(0, PROBLEMS_SHOWN)
    .map((error) => ({ ...error, severity: "error" }));
  if (stopped)
    problems.push({
      ...stopped,
      message: t.engine(stopped.message),
      severity: stopped.reason === "syntax" ? "error" : "warning",
    });
  return problems.filter(({ line }) => line > 0);
}

function engineStatus({ t, session }: Workbench): unknown {
  const { failure, progress } = session;
  if (failure !== undefined) {
    const text = t(
      `engine.${failure instanceof EngineError ? failure.code : "crash"}`,
      t.mishap(failure instanceof Error ? failure.message : String(failure)),
    );
    return html`<div role="alert">${notice(
      "caution",
      text,
      button(t("engine.retry"), () => session.rerun(0)),
    )}</div>`;
  }
  if (progress !== undefined && progress < 1) {
    return html`<label class="loading">${t("engine.loading")}<progress value=${progress}></progress></label>`;
  }
  if (!session.predicting || session.fresh) return nothing;
  return html`<div class="loading slow">${t("start.working")}${button(t("source.stop"), () => session.stop())}</div>`;
}
