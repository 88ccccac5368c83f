import { html, nothing, render, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { copy } from "../view/clipboard.ts";
import { notice } from "../view/controls.ts";
import { iconButton } from "../view/icons.ts";
import type { Key } from "../view/messages/index.ts";
import type { Workbench } from "../view/workbench.ts";
import type { TwinLoopElement } from "./api.ts";
import sheet from "./embed.css";
import { type Embedding, FORMS, type Form, formText, widgetMarkup } from "./forms.ts";

const styles = unsafeCSS(sheet).styleSheet as CSSStyleSheet;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

type Option = "step" | "readonly" | "predict";

/** Gives the playground's snippet in each form that a post can hold, with a preview. */
export class EmbedDialog {
  readonly #dialog = document.createElement("dialog");
  readonly #bench: Workbench;
  readonly #options = new Set<Option>();
  #form: Form = "script";
  #compare: string | undefined;
  #said: Key | undefined;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  async show(parent: Element): Promise<void> {
    const dialog = this.#dialog;
    const root = parent.getRootNode() as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(styles)) root.adoptedStyleSheets.push(styles);
    this.#compare = (root.host as TwinLoopElement).compare;
    dialog.className = "embed";
    dialog.ariaLabel = this.#bench.t("embed.title");
    dialog.addEventListener("close", () => dialog.remove());
    // The playground's keys would step through the snippet behind.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    await this.#update();
    if (parent.querySelector("dialog.embed")) return;
    parent.append(dialog);
    dialog.showModal();
  }

  get #embedding(): Embedding {
    const { t, snippet, player } = this.#bench;
    const compare = this.#compare;
    return {
      snippet,
      step: this.#options.has("step") ? player.at : 0,
      attributes: {
        ...(compare && { compare }),
        ...(this.#options.has("readonly") && { readonly: "" }),
        ...(this.#options.has("predict") && { mode: "predict" }),
      },
      site: location.origin + location.pathname,
      title: t("embed.linkText"),
    };
  }

  async #update(said?: Key): Promise<void> {
    const [form, embedding] = [this.#form, this.#embedding];
    this.#said = said;
    const text = await formText(form, embedding);
    const current = form === this.#form && JSON.stringify(embedding) === JSON.stringify(this.#embedding);
    if (current) render(this.#template(text, embedding), this.#dialog);
  }

  async #copy(text: string): Promise<void> {
    const copied = await copy(text);
    if (!copied) {
      const field = this.#dialog.querySelector("textarea");
      field?.focus();
      field?.select();
    }
    await this.#update(copied ? "embed.copied" : "embed.byHand");
  }

  #template(text: string, embedding: Embedding): TemplateResult {
    const { t, player, session } = this.#bench;
    const choose = (form: Form): void => {
      this.#form = form;
      void this.#update();
    };
    const option = (name: Option, offered: boolean): unknown => {
      const flip = (): void => {
        if (!this.#options.delete(name)) this.#options.add(name);
        void this.#update();
      };
      return html`<label ?hidden=${!offered}><input type="checkbox" name=${name} @change=${flip} />${t(`embed.${name}`, player.at + 1)}</label>`;
    };
    const link = this.#form === "link";
    const preview = link
      ? html`<a href=${text} target="_blank">${embedding.title}</a>`
      : unsafeHTML(this.#form === "script" ? widgetMarkup(embedding) : text);
    return html`
      <header><h2>${t("embed.title")}</h2>${iconButton("close", t("widget.close"), () => this.#dialog.close())}</header>
      <div class="choices">
        ${FORMS.map((form) => html`<button aria-pressed=${form === this.#form} ?autofocus=${form === "script"} @click=${() => choose(form)}>${t(`embed.${form}`)}</button>`)}
        <p>${t(`embed.about.${this.#form}`)}</p>
      </div>
      <textarea readonly rows="7" aria-label=${t("embed.text")} .value=${text}></textarea>
      <div class="choices">
        ${option("step", player.at > 0 && !session.detour)}${option("readonly", !link)}${option("predict", !link)}
        <span role="status">${this.#said ? t(this.#said) : nothing}</span>
        <button class="primary" @click=${() => this.#copy(text)}>${t("embed.copy")}</button>
      </div>
      ${LOOPBACK.test(location.hostname) ? notice("caution", t("embed.local")) : nothing}
      <h3>${t("embed.preview")}</h3>
      <div class="preview">${keyed(text, preview)}</div>`;
  }
}
