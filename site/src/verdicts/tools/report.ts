import { html } from "lit";
import type { Transcript } from "../../engine/types.ts";
import { copy } from "../../view/clipboard.ts";
import type { Messages } from "../../view/messages/index.ts";
import type { Model } from "../../view/model.ts";
import type { Workbench } from "../../view/workbench.ts";
import { transcriptOf } from "../difference.ts";
import type { Evidence, Inquiry } from "../inquiry.ts";
import { explain } from "../words.ts";
import type { Tool } from "./tool.ts";

/** A Markdown block, with a fence longer than any in the text. */
function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

function reportOf(t: Messages, { snippet, clicks, result }: Model, seen: Evidence): string {
  const output = ({ lines, errors }: Transcript): string => fenced([...lines, ...errors].join("\n"));
  const facts = [
    [t("report.browser"), navigator.userAgent],
    [t("report.host"), snippet.host],
    [t("report.kind"), snippet.kind],
    [t("report.clicks"), clicks.join(", ")],
    [t("report.schedule"), seen.judgement?.schedule.join(",")],
  ];
  return [
    `# ${t("report.heading")}`,
    facts.flatMap(([name = "", value]) => (value ? `- ${t("report.fact", name, value)}` : [])).join("\n"),
    `## ${t("report.snippet")}`,
    fenced(snippet.code, snippet.kind),
    `## ${t("report.model")}`,
    output(transcriptOf(result)),
    `## ${t("report.native")}`,
    output(seen),
    `## ${t("report.rule")}`,
    fenced(seen.judgement ? explain(t, seen.judgement, seen.lines) : ""),
  ].join("\n\n");
}

/** All that is needed to reproduce a divergence, as Markdown. */
export class Report implements Tool {
  evidence: Evidence | undefined;

  readonly #inquiry: Inquiry;
  #text = "";
  #copied = false;

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
  }

  forget(): void {
    this.evidence = undefined;
    this.#text = "";
  }

  async start(evidence: Evidence | undefined): Promise<void> {
    const { element } = this.#inquiry;
    this.evidence = evidence;
    this.#copied = false;
    element.requestUpdate();
    await element.updateComplete; // which words the text
    this.#copied = this.#text !== "" && (await copy(this.#text));
  }

  render({ t }: Workbench): unknown {
    const { model } = this.#inquiry;
    this.#text = model && this.evidence ? reportOf(t, model, this.evidence) : "";
    return html`
      <textarea rows="5" readonly aria-label=${t("report.title")} .value=${this.#text} @keydown=${(event: Event) => event.stopPropagation()}></textarea>
      <p class="aside" role="status">${t(this.#copied ? "report.copied" : "report.copy")}</p>`;
  }
}
