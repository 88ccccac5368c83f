import { html, nothing } from "lit";
import type { Result, Stopped } from "../../engine/types.ts";
import { certainty, contrast, judged } from "../../verdicts/notices.ts";
import { button, notice } from "../controls.ts";
import { isNode, ownHost } from "../snippet.ts";
import type { Workbench } from "../workbench.ts";

/** How the engine's hints name the host that has what the snippet missed. */
const HINTED_HOST = /(node|chrome|firefox|browser)(?= host)|(?<=host )node/;

/** What there is to say about the two outputs, under them. */
export function notices(bench: Workbench): unknown[] {
  const { session } = bench;
  const result = session.fresh ? session.model?.result : undefined;
  return [
    result?.stopped ? stopped(bench, result.stopped) : nothing,
    result ? advice(bench, result) : nothing,
    certainty(bench),
    contrast(bench),
    verdict(bench, result),
  ];
}

function stopped(bench: Workbench, { reason, message, line, column }: Stopped): unknown {
  const { t, snippet } = bench;
  const place = line > 0 ? t("stopped.at", String(line), String(column)) : "";
  const kind = snippet.code.trimStart().startsWith("<")
    ? "html"
    : /\bmodules?\b/i.test(message)
      ? "mjs"
      : undefined;
  const fix =
    reason === "syntax" && snippet.kind === "js" && kind
      ? button(t(`stopped.as.${kind}`), () => bench.edit({ kind }))
      : nothing;
  return notice(
    "caution",
    html`<b>${t(`stopped.${reason}`, place)}</b>${t("gap")}${t.engine(message.replace(/^SyntaxError: /, ""))}`,
    fix,
    "stopped",
  );
}

function advice(bench: Workbench, { errors, hints = [] }: Result): unknown {
  const { t, snippet } = bench;
  const hint = errors.find((error) => error.hint)?.hint ?? hints[0]?.message;
  if (!hint) return nothing;
  const named = HINTED_HOST.exec(hint)?.[0];
  const host = named === "browser" ? ownHost() : named;
  const offered = host && host !== snippet.host && !(isNode(host) && snippet.kind === "html");
  const fix = offered ? button(t("host.switch", t.named("host", host)), () => bench.edit({ host })) : nothing;
  return notice("neutral", t.engine(hint), fix, "hint");
}

function alone({ t, snippet }: Workbench, result: Result | undefined): unknown {
  const command = html`<code class="command">twinloop compare --with node snippet.${snippet.kind}</code>`;
  const exit = result && !result.stopped ? t("verdict.exit", String(result.exit)) : "";
  return notice("neutral", html`${exit}${t("gap")}${t.rich("verdict.alone", command)}`, nothing, "alone");
}

function verdict(bench: Workbench, result: Result | undefined): unknown {
  const { t, session, snippet, inquiry } = bench;
  const { evidence } = inquiry;
  if (evidence?.source !== "pasted" && isNode(snippet.host)) return alone(bench, result);
  // Where neither lane can run, the model's own notice says it all.
  if (result?.stopped?.reason === "syntax" && !session.staged && !evidence?.lines.length) return nothing;
  if (evidence?.judgement) return judged(bench, evidence, evidence.judgement);
  if (session.report?.state.phase === "waiting") return notice("neutral", t("verdict.waiting"));
  if (session.running) return notice("neutral", t("verdict.running"));
  return inquiry.compare || inquiry.tool ? nothing : html`<p class="invite">${t("verdict.notRun")}</p>`;
}
