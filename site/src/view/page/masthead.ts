import { html, nothing, type TemplateResult } from "lit";
import { button, notice } from "../controls.ts";
import { icon, iconButton } from "../icons.ts";
import type { Key } from "../messages/index.ts";
import type { Workbench } from "../workbench.ts";
import { download, timelineSvg } from "./exports.ts";
import type { Playground } from "./playground.ts";
import { traceEvents } from "./trace-events.ts";

const KEYS: [string, Key][] = [
  ["← →", "keys.step"],
  ["Shift + ← →", "keys.callback"],
  ["[ ]", "keys.turn"],
  ["Home End", "keys.ends"],
  ["Space", "keys.play"],
  ["+ −", "keys.zoom"],
  ["Ctrl/⌘ + Enter", "source.run"],
];

/** The top of the full page: its name, its tools and its messages. */
export function masthead(bench: Workbench, page: Playground): TemplateResult {
  const { t, player, session } = bench;
  const other = page.language === "en" ? "zh" : "en";
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) page.openFile(file);
    input.value = "";
  };
  const pick = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement?.querySelector("input")?.click();
  const embed = ({ currentTarget }: Event): void =>
    void import("../../widget/embed.ts").then(
      ({ EmbedDialog }) => new EmbedDialog(bench).show((currentTarget as Element).closest(".app") as Element),
      () => page.tell({ key: "embed.failed" }),
    );
  return html`
    <header class="masthead">
      <h1>${icon("logo")}Twinloop</h1>
      ${page.course?.lesson ? nothing : html`<p>${t("page.tagline")}</p>`}
      <button class="lessons" aria-haspopup="dialog" @click=${() => page.showLessons()}>${t(page.newcomer ? "study.start" : "study.lessons")}</button>
      ${page.course?.heading(t)}
      <div class="tools">
        <button @click=${pick}>${t("page.open")}</button>
        <input type="file" accept=".js,.mjs,.cjs,.html,.htm,.txt" hidden @change=${chosen} />
        <button @click=${() => page.share(player.at, session.fresh ? session.shown : undefined)}>${t("page.share")}</button>
        <button @click=${embed}>${t("embed.open")}</button>
        <button popovertarget="exports">${t("page.export")}</button>
        ${exportMenu(bench)}
        <button popovertarget="keys" class="wide-only">${t("page.keys")}</button>
        <div id="keys" popover><dl class="keys">${KEYS.map(([keys, meaning]) => html`<dt><kbd>${keys}</kbd></dt><dd>${t(meaning)}</dd>`)}</dl></div>
        <button lang=${other} @click=${() => page.speak(other)}>${t("page.otherLanguage")}</button>
      </div>
      <div class="banners" role="status">${visitor(bench, page)}${message(bench, page)}</div>
    </header>
    ${page.course?.render(bench)}`;
}

function exportMenu({ t, snippet, session, scene, player }: Workbench): TemplateResult {
  const history = session.fresh ? scene?.history : undefined;
  const item = (key: Key, name: string, make: (() => Blob | Promise<Blob>) | undefined): TemplateResult =>
    html`<button popovertarget="exports" popovertargetaction="hide" ?disabled=${!make} @click=${async () => make && download(await make(), name)}>${t(key)}</button>`;
  return html`
    <div id="exports" popover>
      ${item("page.export.svg", "timeline.svg", history && (() => timelineSvg(t, history, player.from, player.span)))}
      ${item("page.export.trace", "trace.json", history && (() => traceEvents(t, history)))}
      ${item("page.export.code", `snippet.${snippet.kind}`, () => new Blob([snippet.code]))}
    </div>`;
}

function visitor({ t }: Workbench, page: Playground): unknown {
  if (!page.visiting || page.course?.lesson) return nothing;
  const choices = [
    button(t("page.backToDraft"), () => page.backToDraft()),
    button(t("page.keepAsDraft"), () => page.keepAsDraft()),
  ];
  return notice("neutral", t("page.visiting"), choices, "banner");
}

function message({ t }: Workbench, page: Playground): unknown {
  if (!page.message) return nothing;
  const { key, link } = page.message;
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  const field = link
    ? html`<input readonly aria-label=${t("page.link")} .value=${link} @focus=${selectAll} />`
    : nothing;
  return notice(
    link ? "good" : "caution",
    t(key),
    [field, iconButton("close", t("page.dismiss"), () => page.tell(undefined))],
    "banner",
  );
}
