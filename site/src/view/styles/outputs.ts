import { css } from "lit";

export const outputs = css`
  .outputs { overflow: hidden; }
  .outputs .notice { border-top: 1px solid var(--line); }
  .outputs .rows { min-height: 84px; max-height: max(160px, 30vh); padding-block: 3px; }
  .line { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); grid-template-columns: minmax(38px, auto); min-height: 24px; }
  .line > * { min-width: 0; padding: 0 8px 0 6px; }
  .line > :first-child { padding: 0 8px 0 4px; color: var(--muted); font: 12px / 24px var(--mono); text-align: end; white-space: nowrap; }
  .line > :nth-child(3) { padding-left: 12px; border-left: 1px solid var(--line); }
  .line.heads { border-bottom: 1px solid var(--line); }
  .line.heads > [role="columnheader"] { padding-block: 8px; }
  .line.heads b { font-size: 13px; }
  .line button { display: block; width: 100%; outline-offset: -2px; }
  .line samp { display: block; padding-block: 3px; font: 12.5px / 18px var(--mono); white-space: pre-wrap; overflow-wrap: anywhere; }
  .line small.warn, .line small.error { float: right; padding-left: 6px; line-height: 24px; }
  .silent { min-height: 84px; padding: 8px 12px; }
  .command { display: block; margin-top: 2px; user-select: all; }
  .line .warn { color: var(--waiting); }
  .line .error { color: var(--bad); }
  .line .later { color: var(--muted); }
  .line .later samp { font-style: italic; }
  .line.fresh { background: var(--now); box-shadow: inset 3px 0 var(--now-edge); }
  .line.differs { background: color-mix(in srgb, var(--bad) 9%, var(--paper)); }
  .line.differs > :first-child { color: var(--bad); font-weight: 700; }
  /* The rule marks how far the model has printed. */
  .line.next > :nth-child(2) { background: repeating-linear-gradient(90deg, var(--edge) 0 4px, transparent 4px 8px) top / 100% 1px no-repeat; }

  .stage { overflow: hidden; }
  .native { height: 140px; background: #fff; color-scheme: light; }
  .stage.slim { display: flex; align-items: center; }
  .stage.slim > header { flex: 1; min-width: 0; min-height: 30px; border: 0; }
  .stage.slim h2 { margin: 0; }
  .stage.slim .native { flex: none; width: 44px; height: 18px; margin-right: 12px; overflow: hidden; border: 1px solid var(--line); border-radius: 3px; }
`;
