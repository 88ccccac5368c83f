import { html, nothing } from "lit";
import type { Judgement, Result, Stopped } from "../../engine/types.ts";
import { button, notice, type Tone } from "../controls.ts";
import { isNode, ownHost } from "../snippet.ts";
import type { Workbench } from "../workbench.ts";

const TONES: Record<Judgement["verdict"], Tone> = {
  match: "good",
  race: "neutral",
  divergence: "bad",
  inconclusive: "caution",
};

/** How the engine's hints name the host that has what the snippet missed. */
const HINTED_HOST = /(node|chrome|firefox|browser)(?= host)|(?<=host )node/;

/** What there is to say about the two outputs, under them. */
export function notices(bench: Workbench): unknown[] {
  const { snippet, session } = bench;
  const result = session.fresh ? session.model?.result : undefined;
  return [
    result?.stopped ? stopped(bench, result.stopped) : nothing,
    result ? advice(bench, result) : nothing,
    isNode(snippet.host) ? alone(bench, result) : verdict(bench),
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
    html`<b>${t(`stopped.${reason}`, place)}</b> ${t.engine(message.replace(/^SyntaxError: /, ""))}`,
    fix,
    "stopped",
  );
}

function advice(bench: Workbench, { errors, hints = [] }: Result): unknown {
  const { t, snippet } = bench;
  const hint = [...errors, ...hints].find((error) => error.hint)?.hint;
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
  return notice("neutral", html`${exit} ${t.rich("verdict.alone", command)}`, nothing, "alone");
}

function verdict(bench: Workbench): unknown {
  const { t, session, player, snippet } = bench;
  const { report, model } = session;
  // Where neither lane can run, the model's own notice says it all.
  if (
    session.fresh &&
    model?.result.stopped?.reason === "syntax" &&
    !session.staged &&
    !report?.nativeLines.length
  )
    return nothing;
  if (!report?.judgement) {
    const waiting = report?.state.phase === "waiting";
    return notice(
      "neutral",
      t(waiting ? "verdict.waiting" : session.running ? "verdict.running" : "verdict.notRun"),
    );
  }

  const { verdict, difference, cause, rule, race, notes } = report.judgement;
  const step = difference ? model?.history[difference.in][difference.index] : undefined;
  const sentences = [
    verdict === "match" || verdict === "race" ? t(`verdict.${verdict}.text`) : "",
    difference ? t(`verdict.differs.${difference.in}`, difference.index + 1) : "",
    ...[cause, rule, race?.why, ...notes].map(
      (remark) => remark && t.named("remark", remark.code, remark.message),
    ),
    verdict === "divergence" && snippet.host !== ownHost()
      ? t("verdict.otherHost", t.named("host", snippet.host))
      : "",
  ];
  const show = step === undefined ? nothing : button(t("verdict.show"), () => player.go(step));
  return notice(
    TONES[verdict],
    html`<b>${t(`verdict.${verdict}`)}</b> ${sentences.filter(Boolean).join(" ")}`,
    show,
    "verdict",
  );
}
