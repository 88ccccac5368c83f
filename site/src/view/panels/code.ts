import { html, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { createRef, ref } from "lit/directives/ref.js";
import { unloaded } from "../controls.ts";
import type { Editor, EditorProps } from "../editor.ts";
import type { Marks } from "../marks.ts";
import type { Workbench } from "../workbench.ts";
import { listing } from "./listing.ts";

/** A listing that becomes an editor: at once if `eager`, or else when it takes the focus. */
class Code extends AsyncDirective {
  readonly #box = createRef<HTMLElement>();
  #shown: [Workbench, Marks, boolean] | undefined;
  #editor: Editor | undefined;
  #state: "unasked" | "asked" | "failed" = "unasked";

  render(bench: Workbench, marks: Marks, eager: boolean): unknown {
    this.#shown = [bench, marks, eager];
    if (eager) void this.#load();
    const { t, snippet } = bench;
    this.#editor?.update(this.#props(bench, marks));
    return html`
      <div class="code" ${ref(this.#box)} @focusin=${this.#load}>${this.#editor ? nothing : listing(snippet.code, t("source.code"), marks.running)}<!-- editor --></div>
      ${this.#state === "failed" ? unloaded(t, "source.noEditor") : nothing}`;
  }

  #props({ t, snippet }: Workbench, marks: Marks): EditorProps {
    return {
      code: snippet.code,
      kind: snippet.kind,
      label: t("source.code"),
      deleted: t("source.deleted"),
      marks,
    };
  }

  readonly #load = async (): Promise<void> => {
    if (this.#state !== "unasked" || this.#shown?.[0].readonly) return;
    this.#state = "asked";
    const module = await import("../editor.ts").catch(() => undefined);
    const box = this.#box.value;
    if (!this.#shown) return;
    const [bench, marks] = this.#shown;
    const focused = box?.matches(":focus-within");
    // Out of the document there is no box; the next render asks again.
    if (!module || !box) this.#state = module ? "unasked" : "failed";
    else this.#editor = new module.Editor(box, this.#props(bench, marks), (code) => bench.edit({ code }));
    if (box) this.setValue(this.render(...this.#shown));
    if (focused) this.#editor?.focus();
  };
}

export const code = directive(Code);
