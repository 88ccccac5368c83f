import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { button, notice } from "../view/controls.ts";
import { icon, iconButton } from "../view/icons.ts";
import type { Messages } from "../view/messages/index.ts";
import { isNode, ownHost, type Snippet, sameSnippet } from "../view/snippet.ts";
import { adopt } from "../view/styles/adopt.ts";
import type { Workbench } from "../view/workbench.ts";
import { CHAPTERS, LESSONS } from "./content/index.ts";
import { type Lesson, outcomeOn, type Prose } from "./lesson.ts";
import styles from "./lessons.css";
import { WORDS } from "./messages.ts";

/** What the lessons need of the page. */
export interface Doors {
  /** Puts a lesson in the address, and so opens it. */
  enter(id: string): void;
  leave(): void;
}

function snippetOf({ code, host = ownHost(), kind = "js" }: Lesson): Snippet {
  return { code, host, kind };
}

function prose(t: Messages, text: Prose): unknown[] {
  return text[t.language].split("`").map((part, i) => (i % 2 === 0 ? part : html`<code>${part}</code>`));
}

/** The lessons: their list, the one that is open, and the reader's guess at a claim. */
export class Course {
  lesson: Lesson | undefined;
  #guess: "open" | "right" | "wrong" | "none" = "none";

  readonly #host: ReactiveElement;
  readonly #doors: Doors;

  constructor(host: ReactiveElement, doors: Doors) {
    this.#host = host;
    this.#doors = doors;
    adopt(host, styles);
  }

  find(id: string): { lesson: Lesson; snippet: Snippet } | undefined {
    const lesson = LESSONS.find((lesson) => lesson.id === id);
    return lesson && { lesson, snippet: snippetOf(lesson) };
  }

  open(lesson: Lesson | undefined): void {
    this.lesson = lesson;
    this.#guess = "open";
    if (lesson)
      for (const column of this.#host.renderRoot.querySelectorAll(".side, .machine")) column.scrollTop = 0;
    this.#host.requestUpdate();
  }

  /** Whether a claim waits for the reader's guess, so that its answer must be left out. */
  get concealing(): boolean {
    return this.lesson?.believed !== undefined && this.#guess === "open";
  }

  /** Gives up the guess, as a run or an edit does. */
  reveal(): void {
    if (this.#guess === "open") this.#guess = "none";
  }

  async showContents(): Promise<void> {
    const dialog = await this.#rendered<HTMLDialogElement>(".contents");
    dialog?.showModal();
    (
      dialog?.querySelector<HTMLElement>('[aria-current="true"]') ??
      dialog?.querySelector<HTMLElement>("li button")
    )?.focus();
  }

  /** What stands above the work. */
  render(bench: Workbench): unknown {
    return [this.#contents(bench.t), this.lesson ? this.#strip(bench, this.lesson) : nothing];
  }

  #contents(t: Messages): TemplateResult {
    const words = WORDS[t.language];
    const entry = (lesson: Lesson): TemplateResult => html`
      <li><button aria-current=${lesson === this.lesson} @click=${() => this.#doors.enter(lesson.id)}>
        <small>${LESSONS.indexOf(lesson) + 1}</small>${lesson.title[t.language]}
      </button></li>`;
    // A click on the backdrop has the dialog itself as its target.
    const clicked = ({ target, currentTarget }: Event): void => {
      if (target === currentTarget || (target as Element).closest("button"))
        (currentTarget as HTMLDialogElement).close();
    };
    return html`
      <dialog class="contents" aria-label=${words.lessons} @click=${clicked} @keydown=${(event: Event) => event.stopPropagation()}><section class="panel">
        <header><h2>${words.lessons}</h2><button class="square" aria-label=${words.close}>${icon("close")}</button></header>
        <div class="chapters">
          ${CHAPTERS.map(({ title, lessons }) => html`<div><h3>${title[t.language]}</h3><ol>${lessons.map(entry)}</ol></div>`)}
        </div>
      </section></dialog>`;
  }

  /** The open lesson's title, and the ways on. It stands in the masthead, which leaves a row more for the work. */
  heading(t: Messages): unknown {
    const { lesson } = this;
    if (!lesson) return nothing;
    const words = WORDS[t.language];
    const place = LESSONS.indexOf(lesson);
    const turn = (label: unknown, to: Lesson | undefined): TemplateResult =>
      html`<button aria-disabled=${!to} title=${to?.title[t.language] ?? nothing} @click=${() => to && this.#doors.enter(to.id)}>${label}</button>`;
    return html`
      <div class="heading">
        <h2 aria-live="polite"><small>${words.position(place + 1, LESSONS.length)}</small> ${lesson.title[t.language]}</h2>
        <nav aria-label=${words.all}>
          ${turn([icon("back"), words.previous], LESSONS[place - 1])}
          ${turn([words.next, icon("forward")], LESSONS[place + 1])}
          ${iconButton("close", words.leave, () => this.#doors.leave())}
        </nav>
      </div>`;
  }

  #strip({ t, snippet, study }: Workbench, lesson: Lesson): TemplateResult {
    const concealed = study.concealing;
    const words = WORDS[t.language];
    const lead = lesson.believed ? words.untrue : words.point;
    const restore = button(words.reset, () => this.#doors.enter(lesson.id));
    return html`
      <section class="panel lesson" aria-label=${lesson.title[t.language]}>
        <div class="prose">
          <p>${prose(t, lesson.setup)}</p>
          <p class="point ${concealed ? "withheld" : ""}">${concealed ? words.hidden : html`<b>${lead}</b>${t("gap")}${prose(t, lesson.point)}`}</p>
        </div>
        ${sameSnippet(snippet, snippetOf(lesson)) ? nothing : notice("neutral", words.edited, restore)}
      </section>`;
  }

  /** A claim's two outputs to choose from, and then how the guess went. */
  question({ t, snippet, run }: Workbench): unknown {
    const { lesson } = this;
    const guess = this.#guess;
    if (!lesson?.believed || guess === "none") return nothing;
    const words = WORDS[t.language];
    const title = words.question(t.named("host", snippet.host));
    if (guess !== "open") {
      const test = isNode(snippet.host) ? nothing : button(words.run, run);
      const told = notice(guess === "right" ? "good" : "bad", html`<b>${words[guess]}</b>`, test);
      return html`<section class="panel claim" aria-label=${title} tabindex="-1">${told}</section>`;
    }
    const option = (lines: string[], result: "right" | "wrong"): TemplateResult => {
      const choose = async (): Promise<void> => {
        this.#guess = result;
        const panel = await this.#rendered(".claim");
        panel?.focus();
        panel?.scrollIntoView({ block: "nearest" });
      };
      return html`<button class="option" @click=${choose}><samp>${lines.join("\n")}</samp></button>`;
    };
    const options = [
      option(lesson.believed, "wrong"),
      option(outcomeOn(lesson, snippet.host).lines, "right"),
    ];
    // The right one does not always stand on the same side.
    if (lesson.code.length % 2 === 0) options.reverse();
    return html`
      <section class="panel claim" aria-label=${title}>
        <header><h2>${title}</h2></header>
        <p>${words.guess}</p>
        <div class="bar">${options}</div>
      </section>`;
  }

  async #rendered<T extends HTMLElement>(selector: string): Promise<T | null> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    return this.#host.renderRoot.querySelector<T>(selector);
  }
}
