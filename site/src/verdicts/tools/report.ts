import { html } from "lit";
import type { Transcript } from "../../engine/types.ts";
import type { Model } from "../../view/model.ts";
import type { Workbench } from "../../view/workbench.ts";
import { transcriptOf } from "../difference.ts";
import type { Evidence, Inquiry } from "../inquiry.ts";
import type { Tool } from "./tool.ts";

/** A Markdown block, with a fence longer than any in the text. */
function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

function reportOf({ snippet, clicks, result }: Model, seen: Evidence): string {
  const output = ({ lines, errors }: Transcript): string => fenced([...lines, ...errors].join("\n"));
  const facts = {
    Browser: navigator.userAgent,
    Host: snippet.host,
    Kind: snippet.kind,
    Clicks: clicks.join(", "),
    "Closest schedule": seen.judgement?.schedule.join(", "),
  };
  return [
    "# Twinloop: the browser diverges from the model",
    Object.entries(facts)
      .flatMap(([name, value]) => (value ? `- ${name}: ${value}` : []))
      .join("\n"),
    "## Snippet",
    fenced(snippet.code, snippet.kind),
    "## The model predicts",
    output(transcriptOf(result)),
    "## The browser printed",
    output(seen),
    "## The rule that forbids it",
    fenced(seen.judgement?.rule?.message ?? ""),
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
    const { model, element } = this.#inquiry;
    if (!model || !evidence) return;
    this.evidence = evidence;
    this.#text = reportOf(model, evidence);
    this.#copied = false;
    element.requestUpdate();
    try {
      await navigator.clipboard.writeText(this.#text);
      this.#copied = true;
    } catch {
      // There is no clipboard without HTTPS or permission. The text is on show.
    }
  }

  render({ t }: Workbench): unknown {
    return html`
      <textarea rows="5" readonly aria-label=${t("report.title")} .value=${this.#text} @keydown=${(event: Event) => event.stopPropagation()}></textarea>
      <p class="aside" role="status">${t(this.#copied ? "report.copied" : "report.copy")}</p>`;
  }
}
