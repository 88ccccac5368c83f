import { css } from "lit";

/** Colours, type and controls. Every text colour has a contrast of at least 4.5 on the surfaces it is used on. */
export const base = css`
  :host {
    display: block;
    color-scheme: light dark;
    container-type: inline-size;
  }
  :host([hidden]), [hidden] { display: none !important; }

  .app {
    --desk: light-dark(#f3f4f6, #101318);
    --paper: light-dark(#ffffff, #191d24);
    --well: light-dark(#f6f7f9, #14171d);
    --line: light-dark(#d8dce2, #323945);
    --edge: light-dark(#858e9b, #6d7787);
    --text: light-dark(#1c2128, #e4e8ee);
    --muted: light-dark(#59626e, #9da7b5);
    --task: light-dark(#1d5fc2, #7fb2ff);
    --tick: light-dark(#a8326e, #f496c4);
    --microtask: light-dark(#6b3fc9, #bda2ff);
    --frame: light-dark(#17714a, #66d19e);
    --waiting: light-dark(#875400, #e8b65e);
    --bad: light-dark(#b8261f, #ff968d);
    --now: light-dark(#fff6d6, #2e2a18);
    --now-strong: light-dark(#ffe99e, #463d17);
    --now-edge: light-dark(#b87d00, #e8b65e);
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
    color: var(--text);
    font: 14px / 1.4 system-ui, sans-serif;
    text-align: start;
  }
  .task { --hue: var(--task); }
  .tick { --hue: var(--tick); }
  .microtask { --hue: var(--microtask); }
  .frame, .good { --hue: var(--frame); }
  .waiting, .caution { --hue: var(--waiting); }
  .bad { --hue: var(--bad); }
  .idle, .call, .neutral { --hue: var(--muted); }

  *, ::before, ::after { box-sizing: border-box; }
  h1, h2, h3, p, ol, ul, pre { margin: 0; padding: 0; }
  ol, ul { list-style: none; }
  h2 { font-size: 13px; font-weight: 650; }
  h3 { font-size: 12.5px; font-weight: 600; }
  code, kbd { font: 12.5px / 1.4 var(--mono); }
  small { color: var(--muted); font-size: 11.5px; white-space: nowrap; }
  b { font-weight: 600; }
  em { font-style: normal; }
  :focus-visible { outline: 2px solid var(--task); outline-offset: 1px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .empty, .more, .aside { color: var(--muted); font-size: 12px; }

  button, select, input {
    min-height: 30px;
    max-width: 100%;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--paper);
    color: inherit;
    font: inherit;
    font-size: 13px;
  }
  select { padding: 0 4px 0 6px; }
  button { display: inline-flex; gap: 6px; align-items: center; justify-content: center; cursor: pointer; }
  button:hover, select:hover { border-color: var(--edge); }
  button.square { width: 30px; padding: 0; flex: none; }
  button.primary, button.step { border-color: transparent; color: var(--paper); font-weight: 600; }
  button.primary { background: var(--task); }
  button.step { gap: 2px; padding: 0 8px 0 14px; background: var(--text); }
  button[aria-disabled="true"], button:disabled { opacity: 0.4; cursor: default; }
  button.plain { min-height: 24px; padding: 0; border: 0; border-radius: 3px; background: none; text-align: start; }
  button.plain:hover { text-decoration: underline; text-decoration-color: var(--edge); }

  .icon { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round; }
  .icon.play, .icon.stop { width: 13px; height: 13px; fill: currentColor; }

  .panel { min-width: 0; border: 1px solid var(--line); border-radius: 9px; background: var(--paper); }
  .panel > header { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; min-height: 36px; padding: 5px 12px; border-bottom: 1px solid var(--line); }
  .panel > header > h2 { margin-right: auto; }
  .bar { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; padding: 8px 12px; }

  .notice { display: flex; gap: 8px; padding: 8px 12px; background: color-mix(in srgb, var(--hue) 8%, var(--paper)); font-size: 13px; }
  .notice > .icon { margin-top: 1px; color: var(--hue); }
  .notice > div { display: flex; flex: 1; flex-wrap: wrap; gap: 4px 10px; align-items: center; min-width: 0; }
  .notice p { flex: 1 1 220px; min-width: 0; overflow-wrap: anywhere; }
  .notice:has(button) > .icon { margin-top: 6px; }
  .notice button { min-height: 28px; }

  .rows { position: relative; overflow: hidden auto; overflow-anchor: none; outline-offset: -2px; }
  .rows.long [role="row"] { height: 26px; overflow: hidden; }
  .rows.long [role="row"] * { overflow: hidden; white-space: pre; text-overflow: ellipsis; }

  @media (pointer: coarse) {
    .bar button, .bar select { min-height: 38px; }
    .bar button.square { width: 38px; }
  }
  @media (forced-colors: active) {
    [aria-current], .fresh, .running-range { outline: 2px solid Highlight; }
  }
`;
