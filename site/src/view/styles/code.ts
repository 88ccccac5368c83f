import { css } from "lit";

/** The plain listing and CodeMirror share their measures, so that one replaces the other without a jump. */
export const code = css`
  .source { display: flex; flex-direction: column; overflow: hidden; }
  .source > .bar { border-bottom: 1px solid var(--line); }
  .run { margin-left: auto; }
  .source > .notice, .source > [role="alert"] { border-top: 1px solid var(--line); }
  .code { display: flex; flex-direction: column; }
  .listing, .code .cm-editor .cm-scroller { overflow: auto; font: 13px / 21px var(--mono); font-variant-ligatures: none; tab-size: 2; }

  .listing { position: relative; flex: 1; padding: 8px 0; outline-offset: -2px; }
  .listing > div { position: relative; min-height: 21px; margin-left: 38px; padding: 0 6px; white-space: break-spaces; overflow-wrap: anywhere; }
  .listing > div::before { content: attr(data-line); position: absolute; right: 100%; padding-right: 8px; color: var(--muted); white-space: nowrap; }
  .made { border-top: 1px solid var(--line); background: var(--well); }
  .made h2 { padding: 6px 12px 0; overflow-wrap: anywhere; }
  .made .listing { max-height: 142px; }

  .code .cm-editor { flex: 1; min-height: 0; }
  .code .cm-editor.cm-focused { outline: none; }
  .code:has(.cm-focused) { outline: 2px solid color-mix(in srgb, var(--task) 70%, transparent); outline-offset: -2px; }
  .code .cm-editor .cm-content { padding: 8px 0; outline: none; caret-color: var(--text); }
  .code .cm-editor .cm-line { padding: 0 6px; }
  .code .cm-editor .cm-gutters { border: 0; background: none; color: var(--muted); }
  .code .cm-editor .cm-lineNumbers .cm-gutterElement { min-width: 38px; padding: 0 8px 0 4px; }
  .code .cm-editor .cm-tooltip { max-width: 420px; border: 1px solid var(--edge); background: var(--paper); }

  .running-line { background: var(--now); box-shadow: inset 3px 0 var(--now-edge); }
  .running-range { padding: 2px 0; background: var(--now-strong); }

  .tok-keyword { color: var(--microtask); }
  .tok-string, .tok-string2 { color: light-dark(#136a44, #7fd6a9); }
  .tok-number, .tok-bool, .tok-atom { color: light-dark(#96400a, #f2b07b); }
  .tok-typeName, .tok-className, .tok-definition { color: light-dark(#1a57b3, #8fbcff); }
  .tok-comment { color: light-dark(#59626e, #a9b2bf); font-style: italic; }

  .loading { display: flex; gap: 10px; align-items: center; padding: 6px 12px; border-top: 1px solid var(--line); color: var(--muted); font-size: 12px; }
  .loading progress { flex: 1; min-width: 0; height: 8px; accent-color: var(--task); }
`;
