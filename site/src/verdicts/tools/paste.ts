import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Checked, check } from "../../engine/index.ts";
import { button } from "../../view/controls.ts";
import type { Workbench } from "../../view/workbench.ts";
import { type Evidence, type Inquiry, subjectOf } from "../inquiry.ts";
import { failed } from "../notices.ts";
import { Question } from "../question.ts";
import { readPasted } from "./pasted.ts";
import type { Tool } from "./tool.ts";

/** Says whether the host can print a text. The text outlives edits of the snippet. */
export class Paste implements Tool {
  readonly #inquiry: Inquiry;
  readonly #question: Question<Checked>;
  #text = "";
  #prefix = false;

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
    this.#question = new Question(inquiry.element);
  }

  get busy(): boolean {
    return this.#question.pending;
  }

  get evidence(): Evidence | undefined {
    const { answer } = this.#question;
    return answer && { ...answer, source: "pasted" };
  }

  interrupt(): void {
    this.#question.cancel();
  }

  forget(): void {
    this.#question.clear();
  }

  #check(): void {
    const { model } = this.#inquiry;
    if (!model) return;
    const [text, prefix] = [this.#text, this.#prefix];
    this.#inquiry.giveWay();
    this.#question.ask(async (signal) => {
      const judge = (output: string): Promise<Checked> =>
        check(subjectOf(model), { output, prefix }, { signal });
      // As it stands comes first: another schedule may print a line that looks like a list.
      const literal = await judge(text);
      const read = readPasted(text, model.result.lines);
      return read === text || ["match", "race"].includes(literal.judgement.verdict) ? literal : judge(read);
    });
  }

  render(bench: Workbench): unknown {
    const { t, inquiry } = bench;
    const typed = (event: Event): void => {
      this.#text = (event.target as HTMLTextAreaElement).value;
      this.forget();
    };
    const ticked = (event: Event): void => {
      this.#prefix = (event.target as HTMLInputElement).checked;
      this.forget();
    };
    // The keys of the stepper, and Run's, mean something else here.
    const pressed = (event: KeyboardEvent): void => {
      event.stopPropagation();
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#check();
    };
    return html`
      <textarea rows="4" spellcheck="false" autocapitalize="off" aria-label=${t("paste.label")} placeholder=${t("paste.hint")} .value=${live(this.#text)} @input=${typed} @keydown=${pressed}></textarea>
      <div class="actions">
        <label><input type="checkbox" .checked=${this.#prefix} @change=${ticked}>${t("paste.prefix")}</label>
        ${this.busy ? button(t("tools.cancel"), () => this.interrupt()) : nothing}
        <button name="check" aria-disabled=${!inquiry.model || this.busy} @click=${() => this.#check()}>${t(this.busy ? "paste.checking" : "paste.check")}</button>
      </div>
      <div role="alert">${failed(bench, this.#question)}</div>`;
  }
}
