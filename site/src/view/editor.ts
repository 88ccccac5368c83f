import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { html } from "@codemirror/lang-html";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Kind } from "../engine/types.ts";
import type { Marks } from "./marks.ts";
import { reveal } from "./windowed.ts";

export interface EditorProps {
  code: string;
  kind: Kind;
  label: string;
  /** What a screen reader hears when a selection is deleted. */
  deleted: string;
  marks: Marks;
}

const fromOutside = Annotation.define<true>();
const setRunning = StateEffect.define<DecorationSet>();
const runningLine = Decoration.line({ class: "running-line" });
const runningRange = Decoration.mark({ class: "running-range" });

const running = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setRunning))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function offsetOf(doc: Text, at: { line: number; column: number }): number {
  const line = doc.line(Math.max(1, Math.min(at.line, doc.lines)));
  return Math.min(line.from + Math.max(at.column - 1, 0), line.to);
}

/** Replaces only what differs, so that the rest is not parsed and drawn again. */
function changeTo(state: EditorState, code: string): ChangeSpec {
  const [before, after] = [state.doc.toString(), state.toText(code).toString()];
  let [from, to, end] = [0, before.length, after.length];
  while (from < to && before[from] === after[from]) from++;
  while (to > from && end > from && before[to - 1] === after[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: after.slice(from, end) };
}

function settings({ kind, label, deleted }: EditorProps): Extension {
  return [
    kind === "html" ? html({ autoCloseTags: false }) : javascript(),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorState.phrases.of({ "Selection deleted": deleted }),
  ];
}

/** CodeMirror, kept in step with the element's code. Tab is left alone, so that the keyboard can leave. */
export class Editor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #props: EditorProps;

  constructor(parent: Element, props: EditorProps, edited: (code: string) => void) {
    this.#props = { ...props, marks: { running: undefined, problems: [] } };
    const report = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(fromOutside))) return;
      this.#props = { ...this.#props, code: state.doc.toString() };
      edited(this.#props.code);
    });
    this.#view = new EditorView({
      parent,
      root: parent.getRootNode() as ShadowRoot,
      doc: props.code,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        EditorState.tabSize.of(2),
        EditorView.lineWrapping,
        // Ctrl+Enter is the element's key for Run.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        running,
        report,
        this.#settings.of(settings(props)),
      ],
    });
    this.update(props);
  }

  focus(): void {
    this.#view.focus();
  }

  update(props: EditorProps): void {
    const view = this.#view;
    const before = this.#props;
    this.#props = props;
    const replaced = props.code !== before.code;
    if (replaced)
      view.dispatch({ changes: changeTo(view.state, props.code), annotations: fromOutside.of(true) });
    if (props.kind !== before.kind || props.label !== before.label)
      view.dispatch({ effects: this.#settings.reconfigure(settings(props)) });

    const changed = (key: keyof Marks): boolean =>
      replaced || JSON.stringify(props.marks[key]) !== JSON.stringify(before.marks[key]);
    if (changed("running")) this.#markRunning(props.marks.running);
    if (changed("problems"))
      view.dispatch(
        setDiagnostics(
          view.state,
          props.marks.problems.map((problem) => this.#diagnostic(problem)),
        ),
      );
  }

  #diagnostic({ message, severity, ...at }: Marks["problems"][number]): Diagnostic {
    const { state } = this.#view;
    const offset = offsetOf(state.doc, at);
    const { from, to } = state.wordAt(offset) ?? {
      from: offset,
      to: Math.min(offset + 1, state.doc.lineAt(offset).to),
    };
    return { from, to, message, severity };
  }

  #markRunning(range: Marks["running"]): void {
    const view = this.#view;
    if (!range) {
      view.dispatch({ effects: setRunning.of(Decoration.none) });
      return;
    }
    const { doc } = view.state;
    const from = offsetOf(doc, range);
    const to = Math.min(from + range.length, doc.length);
    const marks = [
      runningLine.range(doc.lineAt(from).from),
      ...(to > from ? [runningRange.range(from, to)] : []),
    ];
    view.dispatch({ effects: setRunning.of(Decoration.set(marks)) });
    // Someone who is typing keeps their place.
    if (view.hasFocus) return;
    const { top, height } = view.lineBlockAt(from);
    reveal(view.scrollDOM, top, height + 2 * view.defaultLineHeight);
  }
}
