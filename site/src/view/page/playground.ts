import type { ReactiveController, ReactiveElement } from "lit";
import type { Kind } from "../../engine/types.ts";
import type { Course } from "../../lessons/course.ts";
import { copy } from "../clipboard.ts";
import { type Key, type Language, languageOf, MESSAGES } from "../messages/index.ts";
import type { Model } from "../model.ts";
import { isNode, ownHost, type Snippet, sameSnippet } from "../snippet.ts";
import { decodeLink, encodeLink, type Link, MAX_SOURCE_BYTES } from "./link.ts";
import { hasDraft, loadDraft, loadLanguage, saveDraft, saveLanguage } from "./storage.ts";

/** What the page needs of the element. */
type Guest = ReactiveElement & { readonly snippet: Snippet; compare: string | undefined };

interface Controls {
  /** Shows a snippet at a step, without making it the draft. */
  open(snippet: Snippet, step: number, schedule?: number[]): void;
  press(event: KeyboardEvent): void;
}

const EXTENSIONS: Record<string, Kind> = { mjs: "mjs", html: "html", htm: "html" };

/** Browsers refuse to rewrite the address very often. */
const ADDRESS_PAUSE_MS = 350;

/**
 * All that only the full page does: the draft, links, files, lessons and the language.
 *
 * A snippet from a link or a file is a visitor. While there is a draft, a visitor
 * and its edits live in the address, so that neither can replace the other.
 * A lesson is always a visitor.
 */
export class Playground implements ReactiveController {
  language: Language = languageOf([loadLanguage() ?? "", ...navigator.languages]);
  visiting = false;
  /** Whether there is no sign of an earlier visit, and no lesson has been opened. */
  newcomer: boolean;
  /** Absent until the lessons are first wanted. */
  course: Course | undefined;
  /** The last thing to tell the user, with the link that it is about, if any. */
  message: { key: Key; link?: string } | undefined;

  readonly #guest: Guest;
  readonly #controls: Controls;
  #listeners: AbortController | undefined;
  #addressTimer: number | undefined;

  constructor(guest: Guest, controls: Controls) {
    this.#controls = controls;
    this.#guest = guest;
    const draft = loadDraft();
    this.newcomer = !draft;
    if (draft) controls.open(draft, 0);
    else if (hasDraft()) this.message = { key: "page.draft.damaged" };
    this.#nameDocument();
    void this.#followLink();
    guest.addController(this);
  }

  hostConnected(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    addEventListener("hashchange", () => void this.#followLink(), { signal });
    addEventListener("keydown", (event) => event.target === document.body && this.#controls.press(event), {
      signal,
    });
    // Capturing keeps the editor from pasting the file into the code.
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, this.#drag, { signal, capture: true });
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
  }

  speak(language: Language): void {
    this.language = language;
    saveLanguage(language);
    this.#nameDocument();
    this.#guest.requestUpdate();
  }

  #nameDocument(): void {
    const t = MESSAGES[this.language];
    document.documentElement.lang = t.tag;
    document.title = t("page.title");
  }

  tell(message: Playground["message"]): void {
    this.message = message;
    this.#guest.requestUpdate();
  }

  /** Stores the user's edit. */
  edited(): void {
    if (this.message?.link) this.tell(undefined);
    if (!this.visiting) {
      this.keepAsDraft();
      return;
    }
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(async () => {
      const link = await this.#link();
      if (this.visiting) history.replaceState(null, "", link);
    }, ADDRESS_PAUSE_MS);
  }

  keepAsDraft(): void {
    if (!saveDraft(this.#guest.snippet)) {
      this.tell({ key: "page.unsaved" });
      return;
    }
    this.#endVisit();
  }

  backToDraft(): void {
    this.#endVisit();
    const draft = loadDraft();
    if (draft) this.#controls.open(draft, 0);
  }

  /** The visitor stays one entry back in the browser's history. */
  #endVisit(): void {
    this.#closeLesson();
    this.visiting = false;
    clearTimeout(this.#addressTimer);
    if (location.hash) history.pushState(null, "", location.pathname + location.search);
    this.#guest.requestUpdate();
  }

  /** Links to a step of the run in the stepper. If that is the second host's, the hosts change places. */
  async share(step: number, run: Model | undefined): Promise<void> {
    const { snippet, compare } = this.#guest;
    const host = run?.snippet.host ?? snippet.host;
    const other = host === snippet.host ? compare : snippet.host;
    const link = await this.#link({ step, host, compare: other, schedule: run?.schedule });
    this.tell({ key: (await copy(link)) ? "page.copied" : "page.copy", link });
  }

  async #link(place: Partial<Link> = {}): Promise<string> {
    const { snippet, compare } = this.#guest;
    return new URL(`#${await encodeLink({ ...snippet, compare, step: 0, ...place })}`, location.href).href;
  }

  async showLessons(): Promise<void> {
    await (await this.#loadCourse())?.showContents();
  }

  async #loadCourse(): Promise<Course | undefined> {
    const module = await import("../../lessons/course.ts").catch(() => this.tell({ key: "study.failed" }));
    const enter = (id: string): void => {
      history.pushState(null, "", `#lesson=${id}`);
      void this.#followLink();
    };
    if (module) this.course ??= new module.Course(this.#guest, { enter, leave: () => this.backToDraft() });
    return this.course;
  }

  #openLesson(course: Course, id: string): void {
    const found = course.find(id);
    if (!found) {
      this.tell({ key: "study.noLesson" });
      return;
    }
    this.#visit(found.snippet, 0);
    course.open(found.lesson);
    this.#guest.compare = found.lesson.beside;
    this.visiting = true;
    this.newcomer = false;
  }

  #closeLesson(): void {
    if (this.course?.lesson?.beside) this.#guest.compare = undefined;
    this.course?.open(undefined);
  }

  async #followLink(): Promise<void> {
    const { hash } = location;
    const lesson = new URLSearchParams(hash.slice(1)).get("lesson");
    const course = lesson === null ? undefined : await this.#loadCourse();
    if (course && lesson !== null && location.hash === hash) this.#openLesson(course, lesson);
    if (lesson !== null) return;
    const before = this.#guest.snippet;
    const link = await decodeLink(hash);
    if (location.hash !== hash || !sameSnippet(before, this.#guest.snippet)) return;
    if (typeof link === "object") {
      const { step, compare, schedule, ...snippet } = link;
      this.#visit(snippet, step, schedule);
      this.#guest.compare = compare;
      return;
    }
    if (this.visiting) {
      this.#closeLesson();
      this.visiting = false;
      this.#controls.open(loadDraft() ?? before, 0);
    }
    if (link) this.tell({ key: `page.link.${link}` });
  }

  #visit(snippet: Snippet, step: number, schedule?: number[]): void {
    const draft = loadDraft();
    this.#closeLesson();
    clearTimeout(this.#addressTimer);
    this.visiting = draft !== undefined && !sameSnippet(draft, snippet);
    this.#controls.open(snippet, step, schedule);
    this.tell(undefined);
  }

  readonly #drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) this.openFile(file);
  };

  openFile(file: File): void {
    if (file.size > MAX_SOURCE_BYTES) {
      this.tell({ key: "page.file.large" });
      return;
    }
    // Unlike Blob.text, a FileReader honours a UTF-16 byte-order mark.
    const reader = new FileReader();
    reader.onerror = () => this.tell({ key: "page.file.unreadable" });
    reader.onload = async () => {
      const code = reader.result as string;
      if (code.includes("\0")) {
        this.tell({ key: "page.file.binary" });
        return;
      }
      const kind = EXTENSIONS[file.name.toLowerCase().split(".").at(-1) ?? ""] ?? "js";
      const { host } = this.#guest.snippet;
      this.#visit({ code, kind, host: kind === "html" && isNode(host) ? ownHost() : host }, 0);
      if (this.visiting) history.pushState(null, "", await this.#link());
      else this.keepAsDraft();
    };
    reader.readAsText(file);
  }
}
